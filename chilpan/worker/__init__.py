"""In a lesson's process. Every patch of Python or of a library lives here."""
