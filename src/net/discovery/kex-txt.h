#pragma once

#include "net/discovery/kex-announcement.h"

#include <avahi-common/strlst.h>

/* An announcement as the TXT record of a DNS-SD service. */

#define KEX_SERVICE_TYPE "_kex._tcp"

AvahiStringList *kex_txt_encode (const KexAnnouncement *announcement);

/* NULL unless the record is well-formed. The name is cleaned, and is `service_name` if the record
 * has none. */
KexAnnouncement *kex_txt_decode (AvahiStringList *txt, const char *service_name, guint16 port);
