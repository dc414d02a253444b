# On a version's tag: builds the program and the wheels, attaches them to a release, and publishes the
# site. In the repository's settings, Pages must have "GitHub Actions" as its source, and the
# github-pages environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  program:
    strategy:
      matrix:
        include:
          - { name: linux-x86_64, os: ubuntu-22.04 }
          - { name: macos-arm64, os: macos-latest }
          - { name: windows-x86_64, os: windows-latest }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: ludoteca-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo install --locked --path . --root installed
      - run: installed/bin/ludoteca match gomoku random random --games 2
      - name: Pack the program
        run: |
          mkdir "$NAME" dist
          cp installed/bin/* README.md CHANGELOG.md LICENSE-* "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2_28"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: dist

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask site --out ludoteca-site
      - run: zip -qr ludoteca-site.zip ludoteca-site
      - uses: actions/upload-artifact@v4
        with:
          name: release-site
          path: ludoteca-site.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ludoteca-site

  release:
    needs: [program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-site:
    needs: [program, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
