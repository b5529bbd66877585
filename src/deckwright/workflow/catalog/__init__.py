"""The four declarative entries that drive the engine: workflows, stages, gates and the recovery matrix."""
