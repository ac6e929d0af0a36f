"""The stages joined: from pages to settled outcomes, with no MkDocs in sight."""
