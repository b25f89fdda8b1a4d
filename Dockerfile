# The server, on the scoring-only install. docs/serving.md shows how to build and run it.
FROM python:3.14-slim AS build
WORKDIR /source
RUN python -m venv --without-pip /opt/venv
COPY pyproject.toml .
RUN pip --python /opt/venv install --no-cache-dir --group scoring
COPY . .
RUN pip --python /opt/venv install --no-cache-dir --no-deps .

FROM python:3.14-slim
RUN useradd --create-home --uid 10001 app
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH
USER 10001
WORKDIR /home/app
EXPOSE 8000
# http.client, unlike urllib, ignores the proxy variables that Docker may set.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import http.client; c = http.client.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); assert c.getresponse().status == 200"]
# The server does not start without HF_ABUSE_API_KEY or --no_auth.
ENTRYPOINT ["hf-abuse", "serve", "--host", "0.0.0.0", "--port", "8000"]
