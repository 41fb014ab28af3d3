# Added to docker-compose.yml, this makes the public port speak HTTPS. See docs/hosting.md.
services:
  proxy:
    volumes:
      - ./deploy/listen-https.conf:/etc/holdout/listen.conf:ro
      - ./certificates:/etc/holdout/certificates:ro
    healthcheck:
      # The certificate is for the public name, and this asks the proxy by its own address.
      test: [CMD, curl, -fsk, "https://127.0.0.1:8080/readyz"]
