"""Under `mkdocs serve`: watching, previews and retouches."""
