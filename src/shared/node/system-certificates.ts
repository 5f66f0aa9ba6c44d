import tls from 'node:tls';

/** Node knows only public authorities by itself; a school installs its own in the system's store. */
export function trustSystemCertificates(): void {
  tls.setDefaultCACertificates([
    ...tls.getCACertificates('default'),
    ...tls.getCACertificates('system'),
  ]);
}
