"""One pass, with no MkDocs: sources in; pages, assets and problems out."""
