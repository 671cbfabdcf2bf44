#pragma once

#include <adwaita.h>

/* A strip that says how things stand, with up to two buttons. Libadwaita 1.2 has none. */
#define KEX_TYPE_BANNER (kex_banner_get_type ())
G_DECLARE_FINAL_TYPE (KexBanner, kex_banner, KEX, BANNER, AdwBin)

typedef struct
{
  const char *text; /* plain; NULL hides the banner */
  gboolean busy;    /* shows a spinner */
  struct
  {
    const char *label; /* NULL for no button */
    const char *action;
  } buttons[2];
} KexNotice;

void kex_banner_show (KexBanner *self, const KexNotice *notice);
