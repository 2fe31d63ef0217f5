FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md ./
COPY ensembles ensembles
COPY app app
RUN python -m venv /opt/venv \
    && /opt/venv/bin/pip install --no-cache-dir --constraint requirements.lock .
# Building a site once fills the cache, from which the server packs it with no network.
RUN apt-get update && apt-get install --yes --no-install-recommends nodejs \
    && CORTA_EL_PLANO_CACHE=/opt/runtime /opt/venv/bin/corta-el-plano --site /tmp/site

FROM python:3.13-slim
RUN useradd --create-home --uid 10001 plano && install -d -o plano /aulas
COPY --from=build /opt/venv /opt/venv
COPY --from=build /opt/runtime /opt/runtime
ENV PATH="/opt/venv/bin:$PATH" CORTA_EL_PLANO_ROOMS=/aulas CORTA_EL_PLANO_CACHE=/opt/runtime
VOLUME /aulas
USER 10001
WORKDIR /home/plano
EXPOSE 5006
# http.client, unlike urllib, ignores the proxy settings that Docker may pass in.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 5006); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["corta-el-plano", "--no-browser", "--address", "0.0.0.0"]
