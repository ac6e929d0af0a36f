"""MkDocs, and one site per language."""
