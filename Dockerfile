FROM swift:6.3.1-bookworm

COPY . /vitrine
RUN /vitrine/Scripts/set-up make git \
  && make -C /vitrine install PREFIX=/usr/local \
  && rm -rf /vitrine /var/lib/apt/lists/* \
  && git config --system safe.directory /project

WORKDIR /project
ENTRYPOINT ["vitrine"]
CMD ["--help"]
