"""The pages of the StarForce kits."""
