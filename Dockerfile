# Untried: see docs/hosting.md.
FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends libenchant-2-2 hunspell-en-us hunspell-en-gb \
    && rm -rf /var/lib/apt/lists/*

COPY . /tmp/source
RUN pip install --no-cache-dir /tmp/source && rm -r /tmp/source

RUN useradd --create-home --uid 1000 wordspin && install -d -o wordspin /var/lib/wordspin
USER wordspin
WORKDIR /var/lib/wordspin
VOLUME /var/lib/wordspin
ENV WORDSPIN_DATABASE=/var/lib/wordspin/wordspin.sqlite3

ENTRYPOINT ["wordspin"]
CMD ["run"]
