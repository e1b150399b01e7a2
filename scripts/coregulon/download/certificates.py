"""Verify a server that leaves out its intermediate certificate, as browsers do."""

import os
import ssl
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

import requests
from aia_chaser import AiaChaser
from aia_chaser.utils.cert_utils import certificates_to_der
from cryptography import x509

from coregulon.download.addresses import without_secrets
from coregulon.download.failures import Failure


class CompletedChain(requests.adapters.HTTPAdapter):
    """The usual TLS checks, knowing also the issuers that the server's certificate points to.

    They only fill the gap: the chain must still end in a root that was trusted before.
    """

    def __init__(self, url: str, timeout: float) -> None:
        super().__init__()
        roots = os.environ.get("REQUESTS_CA_BUNDLE") or requests.utils.DEFAULT_CA_BUNDLE_PATH
        self._context = ssl.create_default_context(cafile=roots)
        self._context.verify_flags &= ~ssl.VERIFY_X509_PARTIAL_CHAIN
        # This one only looks at the certificate, and carries no data.
        onlooker = ssl.create_default_context(cafile=roots)
        onlooker.check_hostname, onlooker.verify_mode = False, ssl.CERT_NONE
        proxy = requests.utils.select_proxy(url, requests.utils.get_environ_proxies(url))
        try:
            certificate = self._certificate_of(url, proxy, onlooker, timeout)
            with _through(proxy):
                _, *issuers = AiaChaser(onlooker).aia_chase_cert(certificate)
        except Exception as error:  # the library passes on those of sockets, urllib and OpenSSL
            raise Failure(
                f"the server's certificate leads to no trusted root ({without_secrets(str(error))})"
            ) from error
        if between := [issuer for issuer in issuers if issuer.subject != issuer.issuer]:
            self._context.load_verify_locations(cadata=certificates_to_der(between))

    def _certificate_of(
        self, url: str, proxy: str | None, context: ssl.SSLContext, timeout: float
    ) -> x509.Certificate:
        """The library would fetch it over a direct socket, which a proxy's network forbids."""
        server = urlsplit(url)
        host, port = server.hostname or "", server.port or 443
        if proxy:
            proxy = requests.utils.prepend_scheme_if_needed(proxy, "http")
            via = urlsplit(proxy)
            link = HTTPSConnection(
                via.hostname or "", via.port or 80, timeout=timeout, context=context
            )
            link.set_tunnel(host, port, self.proxy_headers(proxy))
        else:
            link = HTTPSConnection(host, port, timeout=timeout, context=context)
        with closing(link):
            link.connect()
            return x509.load_der_x509_certificate(link.sock.getpeercert(binary_form=True) or b"")

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **options)
        return host, {**pool, "ssl_context": self._context}


@contextmanager
def _through(proxy: str | None) -> Iterator[None]:
    """Issuers are fetched over plain HTTP, for which users often name no proxy of its own."""
    proxies = ({"http": proxy} if proxy else {}) | urllib.request.getproxies()
    urllib.request.install_opener(urllib.request.build_opener(urllib.request.ProxyHandler(proxies)))
    try:
        yield
    finally:
        urllib.request.install_opener(None)
