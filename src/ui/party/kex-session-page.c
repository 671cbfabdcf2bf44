#include "ui/party/kex-session-page.h"

#include "ui/party/kex-party-page.h"
#include "ui/start/kex-connection-page.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSessionPage
{
  AdwBin parent_instance;

  KexSession *session;
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (KexSessionPage, kex_session_page, ADW_TYPE_BIN)

static KexPartyPage *
get_party_page (KexSessionPage *self)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  return KEX_IS_PARTY_PAGE (child) ? KEX_PARTY_PAGE (child) : NULL;
}

static void
update (KexSessionPage *self)
{
  const KexSessionState state = kex_session_get_state (self->session);
  const gboolean has_party = state == KEX_SESSION_ACTIVE || state == KEX_SESSION_RECONNECTING;
  const gboolean starting = state == KEX_SESSION_NEW || state == KEX_SESSION_CONNECTING;
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  if (has_party ? KEX_IS_PARTY_PAGE (child)
                : KEX_IS_CONNECTION_PAGE (child) || (starting && !self->slow))
    return;

  child = has_party ? kex_party_page_new (self->session) : kex_connection_page_new (self->session);
  adw_bin_set_child (ADW_BIN (self), child);
  if (gtk_widget_get_mapped (child))
    gtk_widget_grab_focus (child);
}

static gboolean
kex_session_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return child != NULL && gtk_widget_grab_focus (child);
}

static void
kex_session_page_finalize (GObject *object)
{
  KexSessionPage *self = KEX_SESSION_PAGE (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (kex_session_page_parent_class)->finalize (object);
}

static void
kex_session_page_class_init (KexSessionPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_session_page_finalize;
  kex_bin_class_set_first_focus (GTK_WIDGET_CLASS (klass), kex_session_page_grab_focus);
}

static void
kex_session_page_init (KexSessionPage *self)
{
}

GtkWidget *
kex_session_page_new (KexSession *session, gboolean slow)
{
  KexSessionPage *self = g_object_new (KEX_TYPE_SESSION_PAGE, NULL);

  self->session = g_object_ref (session);
  self->slow = slow;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

KexSession *
kex_session_page_get_session (KexSessionPage *self)
{
  return self->session;
}

const KexGame *
kex_session_page_get_game (KexSessionPage *self)
{
  return get_party_page (self) != NULL ? kex_party_page_get_game (get_party_page (self)) : NULL;
}

gboolean
kex_session_page_go_back (KexSessionPage *self)
{
  return get_party_page (self) != NULL && kex_party_page_go_back (get_party_page (self));
}

static gboolean
has_guests (KexParty *party)
{
  GListModel *players = kex_party_get_players (party);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      if (kex_player_get_present (player) && !kex_player_get_local (player))
        return TRUE;
    }
  return FALSE;
}

const char *
kex_session_page_get_leave_warning (KexSessionPage *self)
{
  KexParty *party = kex_session_get_party (self->session);
  KexTable *table = kex_party_get_current_table (party);

  if (get_party_page (self) == NULL || kex_session_is_local (self->session))
    return NULL;
  if (kex_session_is_hosting (self->session) && has_guests (party))
    return _ ("You are the host. Another player’s computer will take over, if one can.");
  if (table != NULL && kex_table_get_phase (table) == KEX_PHASE_PLAYING
      && kex_table_get_local_seat (table) != KEX_NO_SEAT)
    return _ (
        "Your match is not over. Your seat is kept, and you can continue from the start page.");
  return NULL;
}
