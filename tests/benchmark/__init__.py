"""Chilpan against its peers, on one workload in one run: `make benchmark`."""
