"""From batches to one tidy, merged list, best first."""
