"""Labels, particles, and keeping the languages in step."""
