# Not run by the project's checks. From the checkout: docker build -f deploy/Dockerfile .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run package

FROM node:22-bookworm-slim
WORKDIR /opt/wangxiao
COPY --from=build /source/wangxiao-*.tgz /tmp/
RUN npm install --ignore-scripts /tmp/wangxiao-*.tgz && install -d -o node -m 700 /data
ENV PATH=/opt/wangxiao/node_modules/.bin:$PATH HOST=0.0.0.0 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
CMD ["wangxiao", "serve"]
