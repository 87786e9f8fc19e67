"""The proofs that `insitu check` runs, one subject to a file."""
