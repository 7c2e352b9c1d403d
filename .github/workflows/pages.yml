# The browser tests run in test.yml, apart from this, so that a fork goes live in a few minutes.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  deploy:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    concurrency:
      group: pages
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python3 run.py test --quick
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          CONTACT_URL: ${{ github.server_url }}/${{ github.repository }}/issues
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
          GAME_NAME: ${{ vars.GAME_NAME }}
          GAME_ICON: ${{ vars.GAME_ICON }}
          AD_CLIENT: ${{ vars.AD_CLIENT }}
          PRIVACY_URL: ${{ vars.PRIVACY_URL }}
        run: >-
          python3 run.py build --out _site --site-url "$SITE_URL" --contact-url "$CONTACT_URL"
          --source-url "$SOURCE_URL" --name "$GAME_NAME" --icon "$GAME_ICON" --ad-client "$AD_CLIENT"
          --privacy-url "$PRIVACY_URL"
      - uses: actions/upload-pages-artifact@v5
      - id: deployment
        uses: actions/deploy-pages@v5
