# In the repository's settings, under Pages, choose GitHub Actions as the source.
name: Publish the site

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      # Each result checks its own inputs, so the newest cache is always safe to restore.
      - uses: actions/cache@v6
        with:
          path: .cache/chilpan
          key: chilpan-${{ github.run_id }}
          restore-keys: chilpan-
      # After you upgrade Chilpan, `chilpan vendor` renews this wheel.
      - run: python -m pip install vendor/chilpan-*.whl -r requirements.txt
      - run: chilpan pyodide # the Python that runs exercises in the page
      - run: mkdocs build --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # those that `exclude_docs` lets through

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
