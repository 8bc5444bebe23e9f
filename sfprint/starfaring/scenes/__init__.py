"""How each system’s scene is played: its options, and what comes of each."""
