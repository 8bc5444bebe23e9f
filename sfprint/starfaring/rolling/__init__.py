"""Generator 1: everything that is drawn from a seed.

A seed is a promise, so nothing here, in `../tables` or in `../words/v1` may change what a seed gives.
Different rolling is a new generator beside this one.
"""
