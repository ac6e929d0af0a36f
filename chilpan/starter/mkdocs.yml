site_name: My course

theme:
  name: material
  font: false  # or every page would ask another host for fonts
  features:
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate

plugins:
  - search
  - chilpan:
      languages: [en, ko]
      share: [lessons/*.py]  # the files that readers may get in a notebook; add data here

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.arithmatex
  - pymdownx.blocks.caption
  - pymdownx.superfences
