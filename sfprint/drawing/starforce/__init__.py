"""Maps, counters and forms for the StarForce kits."""
