"""DataCite, which registers the DOIs of repositories such as Zenodo, and of some proceedings."""

import json
from urllib.parse import quote

from generator.model.paper import Record
from generator.services.client import Reply, Request, Service, ServiceError
from generator.services.session import Session, contact_header

DATACITE = Service("DataCite", 0.6)


def by_doi(session: Session, doi: str) -> Record | None:
    def read(reply: Reply) -> Record | None:
        if reply.status == 404:
            return None
        work = json.loads(reply.content)["data"]["attributes"]
        if work["doi"].lower() != doi:
            raise ServiceError(f"DataCite sent another work than {doi}")
        return next(iter(session.records([work], "reply.json")), None)

    url = session.address("datacite", f"dois/{quote(doi, safe='')}")
    return session.client.ask(DATACITE, Request(url, private_headers=contact_header(), expected=[404]), read)
