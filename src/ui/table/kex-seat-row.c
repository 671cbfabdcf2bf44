#include "ui/table/kex-seat-row.h"

#include "ui/model/kex-phrases.h"
#include "ui/party/kex-player-menu.h"
#include "ui/table/kex-share-bar.h"
#include "ui/teams/kex-team-members.h"
#include "ui/widgets/kex-swatch.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSeatRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkLabel *name;
  GtkLabel *state;
  GtkBox *bar_box;
  GtkLabel *amount;

  KexTableView *view;
  KexSeat *seat;
};

G_DEFINE_FINAL_TYPE (KexSeatRow, kex_seat_row, GTK_TYPE_LIST_BOX_ROW)

static const char *
describe_state (KexSeat *seat, KexTable *table, const KexMatch *match)
{
  guint number = kex_seat_get_number (seat);
  KexResult result = kex_match_get_result (match);
  KexSeatStatus status =
      kex_match_get_game (match)->seat_status (kex_match_get_position (match), number);
  gboolean by_bot = kex_seat_get_holder (seat) == KEX_HOLDER_BOT || kex_seat_get_covered (seat);

  if (result.outcome == KEX_OUTCOME_WIN && result.winner == number)
    return C_ ("player", "Winner");
  if (status == KEX_SEAT_RESIGNED && !kex_table_get_score (table)->adjudicated)
    return C_ ("player", "Resigned");
  if (status == KEX_SEAT_RESIGNED || status == KEX_SEAT_OUT)
    return C_ ("player", "Out");
  if (by_bot && kex_match_get_turn (match) == number)
    return C_ ("player", "Thinking…");
  if (kex_seat_get_covered (seat))
    return C_ ("player", "Bot playing");
  if (kex_seat_get_away (seat))
    return C_ ("player", "Away");
  if (kex_match_get_turn (match) == number)
    return C_ ("player", "To move");
  return NULL;
}

typedef enum
{
  NOT_ASKED,
  UNREADY,
  READY,
} Readiness;

/* For a rematch. */
static Readiness
get_readiness (KexSeatRow *self, const KexMatch *match)
{
  const KexLineup *lineup = kex_table_get_lineup (kex_table_view_get_table (self->view));
  KexPlayer *player = kex_seat_get_player (self->seat);

  if (player == NULL || lineup->rematch_by == 0 || !kex_match_is_over (match)
      || kex_seat_get_away (self->seat))
    return NOT_ASKED;
  return kex_id_list_has (&lineup->unready, kex_player_get_id (player)) ? UNREADY : READY;
}

static char *
dup_state (KexSeatRow *self, const KexMatch *match, Readiness readiness)
{
  const char *state = describe_state (self->seat, kex_table_view_get_table (self->view), match);
  g_autofree char *level = kex_phrases_dup_level (kex_seat_get_level (self->seat));

  if (readiness != NOT_ASKED)
    return g_strdup (readiness == READY ? C_ ("player", "Ready") : C_ ("player", "Not ready"));
  if (kex_seat_get_holder (self->seat) == KEX_HOLDER_BOT)
    return g_strjoin (" · ", level, state, NULL);
  return g_strdup (state);
}

static void
update (KexSeatRow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const KexMatch *match = kex_table_view_get_shown (self->view);
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *position = kex_match_get_position (match);
  guint number = kex_seat_get_number (self->seat);
  guint amount = game->material (position, number);
  const char *name = kex_seat_get_display_name (self->seat);
  const Readiness readiness = get_readiness (self, match);
  g_autofree char *state = dup_state (self, match, readiness);
  g_autofree char *digits = g_strdup_printf ("%u", amount);
  g_autofree char *material = game->describe_material (amount);
  g_autofree char *spoken = g_strjoin (", ", name, material, state, NULL);

  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->amount, digits);
  kex_label_set_optional (self->state, state);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), spoken);
  kex_widget_set_spoken_name (widget, spoken);
  kex_widget_set_css_class (widget, "to-move", kex_match_get_turn (match) == number);
  kex_widget_set_css_class (
      widget, "out", readiness == NOT_ASKED && game->seat_status (position, number) != KEX_SEAT_IN);
  kex_widget_set_css_class (widget, "ready", readiness == READY);
  kex_widget_set_css_class (widget, "unready", readiness == UNREADY);
  kex_widget_set_css_class (widget, "away", kex_seat_get_away (self->seat));
}

static void
on_pointed (KexSeatRow *self)
{
  guint pointed = kex_board_get_pointed_seat (kex_table_view_get_board (self->view));

  kex_widget_set_css_class (GTK_WIDGET (self), "pointed",
                            pointed == kex_seat_get_number (self->seat));
}

static void
on_enter (KexSeatRow *self)
{
  kex_board_set_highlighted_seat (kex_table_view_get_board (self->view),
                                  kex_seat_get_number (self->seat));
}

static void
on_leave (KexSeatRow *self)
{
  kex_board_set_highlighted_seat (kex_table_view_get_board (self->view), KEX_NO_SEAT);
}

static void
kex_seat_row_finalize (GObject *object)
{
  KexSeatRow *self = KEX_SEAT_ROW (object);

  g_clear_object (&self->view);
  g_clear_object (&self->seat);

  G_OBJECT_CLASS (kex_seat_row_parent_class)->finalize (object);
}

static void
kex_seat_row_class_init (KexSeatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_seat_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-seat-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexSeatRow, box);
  gtk_widget_class_bind_template_child (widget_class, KexSeatRow, name);
  gtk_widget_class_bind_template_child (widget_class, KexSeatRow, state);
  gtk_widget_class_bind_template_child (widget_class, KexSeatRow, bar_box);
  gtk_widget_class_bind_template_child (widget_class, KexSeatRow, amount);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
kex_seat_row_init (KexSeatRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_seat_row_new (KexTableView *view, KexPartyColors *colors, KexSeat *seat)
{
  g_return_val_if_fail (
      KEX_IS_TABLE_VIEW (view) && KEX_IS_PARTY_COLORS (colors) && KEX_IS_SEAT (seat), NULL);

  KexSeatRow *self = g_object_new (KEX_TYPE_SEAT_ROW, NULL);

  self->view = g_object_ref (view);
  self->seat = g_object_ref (seat);
  gtk_box_prepend (self->box, kex_swatch_new_for_seat (colors, seat));
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->bar_box))),
                  kex_team_members_new (kex_table_view_get_table (view), seat, TRUE));
  gtk_box_prepend (self->bar_box, kex_share_bar_new (view, kex_seat_get_number (seat)));
  gtk_box_append (self->box, kex_player_menu_new_for_seat (kex_table_view_get_session (view),
                                                           kex_table_view_get_table (view), seat));
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_table_view_get_board (view), "notify::pointed-seat",
                           G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
