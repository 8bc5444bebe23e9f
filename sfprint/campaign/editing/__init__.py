"""Changes to the world: adding a thing, or rolling one again."""
