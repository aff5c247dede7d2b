# `docker compose up --build` serves http://localhost:8787. With DOMAIN in .env, Caddy adds https and
# coturn relays video. docs/hosting.md has every setting.

x-service: &service
  init: true
  restart: unless-stopped
  logging:
    driver: local

# Caddy and coturn must see each player's real address, and a relay needs a thousand ports.
x-public: &public
  network_mode: host
  depends_on:
    site:
      condition: service_healthy

services:
  site:
    <<: *service
    build:
      context: .
      target: site
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # A heads-up game holds about seven descriptors.
    ulimits:
      nofile: 65536
    ports:
      - "${BIND:-127.0.0.1}:${PORT:-8787}:${PORT:-8787}"
      # The local sign-in issuer: on loopback only, and not started once the site is public.
      - "127.0.0.1:${ISSUER_PORT:-8788}:${ISSUER_PORT:-8788}"
    volumes:
      - data:/data
      - shared:/shared
    # Each is passed on from .env if it is set there.
    environment:
      - PORT=${PORT:-8787}
      - ADMIN_TOKEN
      - ALLOW_GUESTS
      - CLOUDFLARE_TURN_API_TOKEN
      - CLOUDFLARE_TURN_KEY_ID
      - CODE_DIGITS
      - DISCORD_CLIENT_ID
      - DISCORD_CLIENT_SECRET
      - DOMAIN
      - FORTYTWO_CLIENT_ID
      - FORTYTWO_CLIENT_SECRET
      - GITHUB_CLIENT_ID
      - GITHUB_CLIENT_SECRET
      - GOOGLE_CLIENT_ID
      - GOOGLE_CLIENT_SECRET
      - GRACE_SECONDS
      - GUESTS_PER_HOUR
      - GUEST_NAME_DAYS
      - HEARTBEAT_SECONDS
      - HTTPS_PORT
      - IDLE_ROOM_SECONDS
      - ISSUER_PORT
      - KAKAO_CLIENT_ID
      - KAKAO_CLIENT_SECRET
      - LISTING_CHECK_SECONDS
      - OIDC_CLIENT_ID
      - OIDC_CLIENT_SECRET
      - OIDC_ISSUER
      - OIDC_NAME
      - OIDC_PICTURE_DOMAIN
      - OPEN_ROOMS_PER_CLIENT
      - PROVIDER_SECONDS
      - PUBLIC_URL
      - ROOMS_PER_HOUR
      - TOURNAMENTS_PER_DAY
      - ROWS_PER_CLIENT_DAY
      - ROWS_PER_DAY
      - SESSION_DAYS
      - SITE_ACCENT
      - SITE_CONTACT
      - SITE_LOGO
      - SITE_NAME
      - STUN_URLS
      - TRUST_PROXY
      - TURN_DAILY_GRANTS
      - TURN_GRANTS_PER_CLIENT
      - TURN_PORT
      - TURN_SECRET
      - TURN_URLS
      - WRITES_PER_HOUR
      - WRONG_CODES_PER_HOUR

  caddy:
    <<: [*service, *public]
    build:
      context: .
      target: caddy
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    volumes:
      - certificates:/certificates
      - shared:/shared:ro
    environment:
      - DOMAIN
      - HTTP_PORT
      - HTTPS_PORT
      - PUBLIC_BIND

  coturn:
    <<: [*service, *public]
    build:
      context: .
      target: coturn
    cap_drop: [ALL]
    volumes:
      - shared:/shared:ro
    environment:
      - DOMAIN
      - PUBLIC_BIND
      - TURN_EXTERNAL_IP
      - TURN_PORT
      # Read from the shared volume. Named here so that a new one restarts the relay.
      - TURN_SECRET

volumes:
  certificates:
  data:
  shared:
