# Added to compose.yaml, this puts Caddy and HTTPS in front of Holmgang; see docs/public-server.md.
services:
  holmgang:
    # Only Caddy may reach it, since it believes what it is told of a visitor's address.
    ports: !reset []
    environment:
      TRUST_PROXY: "1"

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      DOMAIN: ${DOMAIN:?the name that leads to this machine, such as duel.example.org}
      UPSTREAM: holmgang:3000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # The certificates, of which only a few are issued in a week.
      - caddy:/data
    depends_on:
      - holmgang

volumes:
  caddy:
