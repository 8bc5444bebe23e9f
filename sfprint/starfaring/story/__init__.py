"""The story that is laid over the world: threads, their cast, handouts and rumours."""
