"""The plan: `design_spec.md`, its roster, and the lock that is projected from it."""
