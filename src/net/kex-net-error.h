#pragma once

#include <glib.h>

/* Each error's message is a translated sentence that can be shown as it is. */
typedef enum
{
  KEX_NET_ERROR_MALFORMED,      /* the other end sent something that is no message */
  KEX_NET_ERROR_TOO_LONG,       /* ... or a line past the limit */
  KEX_NET_ERROR_CLOSED,         /* the other end closed the connection, or it broke */
  KEX_NET_ERROR_SILENT,         /* nothing was heard for KEX_SILENCE_SECONDS */
  KEX_NET_ERROR_NOT_READING,    /* the send queue overflowed */
  KEX_NET_ERROR_BAD_ADDRESS,    /* the text is no address */
  KEX_NET_ERROR_UNKNOWN_NAME,   /* the name does not resolve */
  KEX_NET_ERROR_NO_NAME_SERVER, /* nobody could be asked for it */
  KEX_NET_ERROR_NO_ANSWER,      /* nothing came back in time, or there is no route */
  KEX_NET_ERROR_REFUSED,        /* nothing listens on that port */
  KEX_NET_ERROR_NOT_KEX,        /* something answered, but the handshake failed */
  KEX_NET_ERROR_WRONG_KEY,      /* the host does not have the pinned fingerprint */
  KEX_NET_ERROR_BAD_IDENTITY,   /* this computer's key cannot be made or read */
} KexNetError;

#define KEX_NET_ERROR (kex_net_error_quark ())
GQuark kex_net_error_quark (void);

/* For the first five codes, which end a channel and need no details. */
void kex_net_error_set (GError **error, KexNetError code);
