# This image has never been built. Its commands were run by hand.

# The full image has the compiler that SQLite needs if its prebuilt file cannot be fetched.
FROM node:26-trixie AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/node_modules node_modules
RUN ln -s /app/bin/holmgang.js /usr/local/bin/holmgang && install -d -o node -g node /data

USER node
ENV DATA_DIR=/data PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell or npm in between, the server gets the signal to stop.
ENTRYPOINT ["holmgang"]
CMD ["serve"]
