FROM python:3.13-slim AS build
COPY --from=ghcr.io/astral-sh/uv:0.14.0 /uv /usr/local/bin/uv
ENV UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /app
# Dependencies first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock* ./
RUN if [ ! -f uv.lock ]; then uv lock; fi && uv sync --locked --no-dev --no-install-project
COPY . .
# The image's user must be able to read files that were made under any umask.
RUN uv sync --locked --no-dev && chmod -R a+rX .

FROM python:3.13-slim
# This image has no bytecode for the standard library, so every start would compile it.
RUN python -m compileall -q /usr/local/lib/python3.13
WORKDIR /app
COPY --from=build /app /app
ENV PATH=/app/.venv/bin:$PATH
USER 10001:10001
ENV MCP_HOST=0.0.0.0 MCP_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['MCP_PORT'])); c.request('GET', '/health'); assert c.getresponse().status == 200"]
CMD ["team"]
