# The full image has the compilers that some native addons need.
FROM node:24 AS build
WORKDIR /app
# Dependencies first, so that a change to the code does not install them again.
COPY package.json package-lock.json* pnpm-lock.yaml* pnpm-workspace.yaml* ./
RUN if [ -f pnpm-lock.yaml ]; then npx -y pnpm@12 install --frozen-lockfile; \
  elif [ -f package-lock.json ]; then npm ci; \
  else npm install; fi
COPY . .
RUN npm run build
RUN if [ -f pnpm-lock.yaml ]; then npx -y pnpm@12 prune --prod; else npm prune --omit=dev; fi
# The image's user must be able to read files that were made under any umask.
RUN mkdir -p samples && chmod -R a+rX .

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/samples samples
ENV NODE_ENV=production
USER 10001:10001
ENV MCP_HOST=0.0.0.0 MCP_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.MCP_PORT + '/health').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "dist/main.js"]
