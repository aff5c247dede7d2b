name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Ubuntu has Chromium only as a snap.
    container:
      image: buildpack-deps:bookworm
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/facecard
            ~/.cargo/registry
            **/target
          key: debian-${{ hashFiles('**/Cargo.lock', 'scripts/lib/toolchain.sh') }}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  compose:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: docker compose up --build --wait
      - run: scripts/smoke http://localhost:8787
      - run: |
          docker compose exec -T site node host/backup.ts > backup.tar.gz
          docker compose stop site
          docker compose run --rm -T site node host/restore.ts < backup.tar.gz
      - if: failure()
        run: docker compose logs

  # The package is taken from the image's own build, so that both hold the same Worker.
  release:
    if: github.ref_type == 'tag'
    needs: [test, compose]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: docker build --target build --tag build .
      - run: docker cp "$(docker create build):/package/facecard-site-${GITHUB_REF_NAME#v}.tgz" .
      - run: docker build --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag site .
      - name: Publish the image
        run: |
          printenv GH_TOKEN | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker tag site "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
            docker push "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Attach the package
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" facecard-site-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}

  deploy:
    if: github.event_name == 'push' && github.ref_type == 'branch'
    needs: [test, compose]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    concurrency: deploy
    env:
      # A step's condition cannot read secrets.
      HAS_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN != '' }}
    steps:
      - if: env.HAS_TOKEN == 'true'
        uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: env.HAS_TOKEN == 'true'
        uses: actions/setup-node@v5
        with:
          node-version: 24
      # Apart from the next step, so that no dependency's build script sees the token.
      - if: env.HAS_TOKEN == 'true'
        run: scripts/build --release
      - if: env.HAS_TOKEN == 'true'
        run: |
          printenv PROD_VARS > .prod.vars
          scripts/deploy
        env:
          PROD_VARS: ${{ secrets.PROD_VARS }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
