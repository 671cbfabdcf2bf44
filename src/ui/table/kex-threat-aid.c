#include "ui/table/kex-threat-aid.h"

#include "ui/model/kex-phrases.h"
#include "ui/widgets/kex-widgets.h"

static gboolean
is_allowed (KexTableView *view)
{
  KexTable *table = kex_table_view_get_table (view);

  return kex_table_get_phase (table) != KEX_PHASE_WAITING && kex_table_get_setup (table)->seats > 1
         && !kex_match_is_over (kex_table_view_get_shown (view))
         && kex_session_allows_hints (kex_table_view_get_session (view), table);
}

/* Of the people at this computer, the one who moves next; for a spectator, the seat to move. */
static guint
find_seat (KexTableView *view)
{
  const KexMatch *shown = kex_table_view_get_shown (view);
  const KexSetup *setup = kex_match_get_setup (shown);
  const guint64 own_seats = kex_table_view_get_own_seats (view);

  for (guint i = 0; i < setup->seats; i++)
    {
      const guint seat = ((kex_match_get_turn (shown) - 1 + i) % setup->seats) + 1;

      if ((own_seats & KEX_SEAT_BIT (seat)) != 0
          && setup->game->seat_status (kex_match_get_position (shown), seat) == KEX_SEAT_IN)
        return seat;
    }
  return kex_match_get_turn (shown);
}

/* The aid ends with its match, so that a rematch does not go unrated unasked. */
static void
update (KexTableView *view, GSimpleAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));
  const gboolean allowed = is_allowed (view);
  const gboolean shown = allowed && g_variant_get_boolean (state);

  g_simple_action_set_enabled (action, allowed);
  g_simple_action_set_state (action, g_variant_new_boolean (shown));
  kex_board_set_threatened_seat (kex_table_view_get_board (view),
                                 shown ? find_seat (view) : KEX_NO_SEAT);
  if (shown)
    kex_table_view_note_help (view);
}

static void
on_change_state (GSimpleAction *action, GVariant *state, KexTableView *view)
{
  KexBoard *board = kex_table_view_get_board (view);
  g_autofree char *summary = NULL;

  g_simple_action_set_state (action, state);
  update (view, action);
  if (!g_variant_get_boolean (state))
    return;

  summary = kex_board_dup_threats (board);
  kex_widget_toast (GTK_WIDGET (view), "%s", summary);
}

GAction *
kex_threat_aid_new (KexTableView *view)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  GSimpleAction *action =
      g_simple_action_new_stateful ("threats", NULL, g_variant_new_boolean (FALSE));

  g_signal_connect_object (action, "change-state", G_CALLBACK (on_change_state), view,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (view, "changed", G_CALLBACK (update), action, G_CONNECT_DEFAULT);
  update (view, action);
  return G_ACTION (action);
}
