#include "ui/boards/kex-board-private.h"

#include "ui/boards/kex-board-input.h"
#include "ui/boards/kex-board-kinds.h"
#include "ui/boards/kex-board-layout.h"
#include "ui/boards/kex-vote-marks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct
{
  const KexGame *game;
  KexPalette *palette;
  KexBoardGrid *grid;
  KexBoardVoice *voice;
  KexBoardInput *input;
  gboolean passive;
  KexCanvas canvas;
  GtkAllocation grid_box;

  KexMoveAnimation *animation;
  const KexPlayback *playback; /* the animation's */
  gboolean animating;          /* as last notified */

  guint active_seat, highlighted_seat, own_seat;
  gboolean flipped, beam_preview;
  gboolean has_hint;
  KexMove hint;
  KexVotes votes;
  guint threatened_seat;
  KexThreats threats;
} KexBoardPrivate;

enum
{
  PROP_PALETTE = 1,
  PROP_ACTIVE_SEAT,
  PROP_HIGHLIGHTED_SEAT,
  PROP_OWN_SEAT,
  PROP_FLIPPED,
  PROP_BEAM_PREVIEW,
  PROP_SPEED,
  PROP_ANIMATING,
  PROP_POINTED_SEAT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint shown_changed_signal;
static guint sound_signal;
static guint move_chosen_signal;
static guint refused_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (KexBoard, kex_board, GTK_TYPE_WIDGET)

static KexBoardPrivate *
get_private (KexBoard *self)
{
  return kex_board_get_instance_private (self);
}

static void
find_threats (KexBoard *self)
{
  KexBoardPrivate *priv = get_private (self);
  const KexMatch *shown = priv->playback->shown;

  priv->threats = (KexThreats){ KEX_NO_SEAT };
  if (priv->threatened_seat == KEX_NO_SEAT || shown == NULL || kex_match_is_over (shown))
    return;

  priv->threats.seat = priv->threatened_seat;
  KEX_BOARD_GET_CLASS (self)->find_threats (self, &priv->threats);
}

static void
on_played (KexBoard *self, const GArray *moves)
{
  const KexBoardPrivate *priv = get_private (self);

  if (!priv->passive)
    kex_board_voice_announce_moves (priv->voice, priv->game, priv->palette, moves);
}

static void
on_sound (KexBoard *self, KexSound sound)
{
  g_signal_emit (self, sound_signal, 0, sound);
}

static void
load (KexBoard *self)
{
  KexBoardClass *klass = KEX_BOARD_GET_CLASS (self);
  KexBoardPrivate *priv = get_private (self);
  int columns = 0;
  int rows = 0;

  klass->get_size (kex_match_get_setup (priv->playback->shown), &columns, &rows);
  kex_board_grid_set_size (priv->grid, columns, rows);
  klass->load (self);
  find_threats (self);
  klass->interrupt (self);
  if (!priv->passive)
    kex_board_voice_hide (priv->voice);
  kex_board_input_update_labels (priv->input);
}

static void
on_animation_changed (KexBoard *self, gboolean shown_changed)
{
  g_autoptr (KexBoard) alive = g_object_ref (self);
  KexBoardPrivate *priv = get_private (alive);

  if (shown_changed)
    load (self);
  kex_board_input_update (priv->input);

  if (priv->animating != priv->playback->playing)
    {
      priv->animating = priv->playback->playing;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANIMATING]);
    }
  if (shown_changed)
    g_signal_emit (self, shown_changed_signal, 0);
}

static KexBoardLayout
get_layout (KexBoard *self)
{
  const KexBoardPrivate *priv = get_private (self);

  return (KexBoardLayout){ kex_board_grid_get_columns (priv->grid),
                           kex_board_grid_get_rows (priv->grid),
                           KEX_BOARD_GET_CLASS (self)->get_margins, priv->passive };
}

static void
kex_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  kex_board_layout_measure (get_layout (KEX_BOARD (widget)), orientation, minimum, natural);
}

static void
kex_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KexBoard *self = KEX_BOARD (widget);
  KexBoardPrivate *priv = get_private (self);
  const GtkAllocation *box = &priv->grid_box;

  priv->grid_box = kex_board_layout_place_grid (get_layout (self), width, height);
  if (priv->passive)
    return;

  gtk_widget_measure (GTK_WIDGET (priv->grid), GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (GTK_WIDGET (priv->grid), box, -1);
  gtk_widget_measure (GTK_WIDGET (priv->voice), GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (priv->voice), width, height, -1, NULL);
  if (KEX_BOARD_GET_CLASS (self)->allocate != NULL)
    KEX_BOARD_GET_CLASS (self)->allocate (self, box);
}

static KexScene
make_scene (KexBoard *self, int cell)
{
  KexBoardPrivate *priv = get_private (self);
  const KexPlayback *playback = priv->playback;
  const KexResult result = kex_match_get_result (playback->shown);

  return (KexScene){
    .canvas = &priv->canvas,
    .grid = priv->grid,
    .palette = priv->palette,
    .frame = kex_board_layout_get_frame (get_layout (self), cell),
    .position = kex_match_get_position (playback->shown),
    .move = playback->move.action.seat != KEX_NO_SEAT ? &playback->move : NULL,
    .playing = playback->playing,
    .elapsed_ms = playback->elapsed_ms,
    .settled = kex_move_animation_get_settled (priv->animation),
    .turn =
        result.outcome == KEX_OUTCOME_WIN ? result.winner : kex_match_get_turn (playback->shown),
    .highlighted_seat = priv->highlighted_seat,
    .may_move = kex_board_input_may_move (priv->input),
    .beam_preview = priv->beam_preview,
    .hint = priv->has_hint && !playback->playing ? &priv->hint : NULL,
  };
}

static void
kex_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexBoard *self = KEX_BOARD (widget);
  KexBoardPrivate *priv = get_private (self);
  AdwStyleManager *style = adw_style_manager_get_default ();
  const KexLook look = {
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
    .cell = priv->grid_box.width / MAX (kex_board_grid_get_columns (priv->grid), 1),
    .scale = gtk_widget_get_scale_factor (widget),
    .software = GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))),
  };
  KexScene scene;

  if (priv->playback->shown == NULL || look.cell == 0)
    return;

  scene = make_scene (self, look.cell);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (priv->grid_box.x, priv->grid_box.y));
  kex_canvas_begin (&priv->canvas, snapshot, &look);
  KEX_BOARD_GET_CLASS (self)->draw (self, &scene);
  kex_threats_draw (&priv->threats, &scene);
  if (!scene.playing && kex_votes_are_for (&priv->votes, priv->playback->shown))
    kex_vote_marks_draw (&priv->votes, &scene);
  kex_scene_draw_cursor (&scene);
  gtk_snapshot_restore (snapshot);

  GTK_WIDGET_CLASS (kex_board_parent_class)->snapshot (widget, snapshot);
}

static gboolean
kex_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (kex_board_get_grid (KEX_BOARD (widget))));
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!kex_board_get_animating (KEX_BOARD (widget)))
    return GDK_EVENT_PROPAGATE;

  kex_board_skip (KEX_BOARD (widget));
  return GDK_EVENT_STOP;
}

static void
kex_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KexBoardPrivate *priv = get_private (KEX_BOARD (object));

  switch (id)
    {
    case PROP_PALETTE:
      g_value_set_object (value, priv->palette);
      break;
    case PROP_ACTIVE_SEAT:
      g_value_set_uint (value, priv->active_seat);
      break;
    case PROP_HIGHLIGHTED_SEAT:
      g_value_set_uint (value, priv->highlighted_seat);
      break;
    case PROP_OWN_SEAT:
      g_value_set_uint (value, priv->own_seat);
      break;
    case PROP_FLIPPED:
      g_value_set_boolean (value, priv->flipped);
      break;
    case PROP_BEAM_PREVIEW:
      g_value_set_boolean (value, priv->beam_preview);
      break;
    case PROP_SPEED:
      g_value_set_double (value, kex_move_animation_get_speed (priv->animation));
      break;
    case PROP_ANIMATING:
      g_value_set_boolean (value, priv->playback->playing);
      break;
    case PROP_POINTED_SEAT:
      g_value_set_uint (value, kex_board_input_get_pointed_seat (priv->input));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
on_palette_changed (KexBoard *self)
{
  kex_board_input_update_labels (get_private (self)->input);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
take_palette (KexBoard *self, KexPalette *palette)
{
  KexBoardPrivate *priv = get_private (self);

  if (priv->palette != NULL)
    g_signal_handlers_disconnect_by_data (priv->palette, self);
  g_clear_object (&priv->palette);
  priv->palette = palette != NULL ? palette : kex_palette_new (priv->game);
  g_signal_connect_object (priv->palette, "changed", G_CALLBACK (on_palette_changed), self,
                           G_CONNECT_SWAPPED);
  kex_board_input_update_labels (priv->input);
}

static void
kex_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KexBoard *self = KEX_BOARD (object);
  KexBoardPrivate *priv = get_private (self);
  gboolean turned;

  switch (id)
    {
    case PROP_PALETTE:
      take_palette (self, g_value_dup_object (value));
      break;
    case PROP_ACTIVE_SEAT:
      priv->active_seat = g_value_get_uint (value);
      kex_board_input_set_proposed (priv->input, FALSE);
      break;
    case PROP_HIGHLIGHTED_SEAT:
      priv->highlighted_seat = g_value_get_uint (value);
      break;
    case PROP_OWN_SEAT:
      priv->own_seat = g_value_get_uint (value);
      break;
    case PROP_FLIPPED:
      priv->flipped = g_value_get_boolean (value);
      break;
    case PROP_BEAM_PREVIEW:
      priv->beam_preview = g_value_get_boolean (value);
      break;
    case PROP_SPEED:
      kex_move_animation_set_speed (priv->animation, g_value_get_double (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  turned = kex_board_has_sides (self) && (priv->own_seat == 2) != priv->flipped;
  if (turned != kex_board_grid_get_turned (priv->grid))
    kex_board_grid_set_turned (priv->grid, turned);
  kex_board_input_update (priv->input);
}

static void
kex_board_constructed (GObject *object)
{
  KexBoard *self = KEX_BOARD (object);
  KexBoardPrivate *priv = get_private (self);

  G_OBJECT_CLASS (kex_board_parent_class)->constructed (object);

  priv->animation =
      kex_move_animation_new (GTK_WIDGET (self), KEX_BOARD_GET_CLASS (self)->get_stage);
  priv->playback = kex_move_animation_get_playback (priv->animation);
  g_signal_connect_swapped (priv->animation, "played", G_CALLBACK (on_played), self);
  g_signal_connect_swapped (priv->animation, "sound", G_CALLBACK (on_sound), self);
  g_signal_connect_swapped (priv->animation, "changed", G_CALLBACK (on_animation_changed), self);
}

static void
kex_board_dispose (GObject *object)
{
  KexBoardPrivate *priv = get_private (KEX_BOARD (object));
  GtkWidget *child;

  kex_move_animation_stop (priv->animation);
  g_signal_handlers_disconnect_by_data (priv->grid, priv->input);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (kex_board_parent_class)->dispose (object);
}

static void
kex_board_finalize (GObject *object)
{
  KexBoardPrivate *priv = get_private (KEX_BOARD (object));

  kex_board_input_free (priv->input);
  g_clear_object (&priv->palette);
  g_clear_object (&priv->grid);
  g_clear_object (&priv->voice);
  g_clear_object (&priv->animation);
  kex_canvas_clear (&priv->canvas);

  G_OBJECT_CLASS (kex_board_parent_class)->finalize (object);
}

static GParamSpec *
seat_spec (const char *name, GParamFlags flags)
{
  return g_param_spec_uint (name, NULL, NULL, KEX_NO_SEAT, KEX_MAX_SEATS, KEX_NO_SEAT, flags);
}

static void
kex_board_class_init (KexBoardClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags flags = readable | G_PARAM_WRITABLE;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = kex_board_get_property;
  object_class->set_property = kex_board_set_property;
  object_class->constructed = kex_board_constructed;
  object_class->dispose = kex_board_dispose;
  object_class->finalize = kex_board_finalize;
  widget_class->measure = kex_board_measure;
  widget_class->size_allocate = kex_board_size_allocate;
  widget_class->snapshot = kex_board_snapshot;
  widget_class->grab_focus = kex_board_grab_focus;

  properties[PROP_PALETTE] = g_param_spec_object ("palette", NULL, NULL, KEX_TYPE_PALETTE, flags);
  properties[PROP_ACTIVE_SEAT] = seat_spec ("active-seat", flags);
  properties[PROP_HIGHLIGHTED_SEAT] = seat_spec ("highlighted-seat", flags);
  properties[PROP_OWN_SEAT] = seat_spec ("own-seat", flags);
  properties[PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, flags);
  properties[PROP_BEAM_PREVIEW] = g_param_spec_boolean ("beam-preview", NULL, NULL, TRUE, flags);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.25, 8, 1, flags);
  properties[PROP_ANIMATING] = g_param_spec_boolean ("animating", NULL, NULL, FALSE, readable);
  properties[PROP_POINTED_SEAT] = seat_spec ("pointed-seat", readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  shown_changed_signal = g_signal_new ("shown-changed", KEX_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  sound_signal = g_signal_new ("sound", KEX_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  move_chosen_signal = g_signal_new ("move-chosen", KEX_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  refused_signal = g_signal_new ("refused", KEX_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
kex_board_init (KexBoard *self)
{
  KexBoardPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  AdwStyleManager *style = adw_style_manager_get_default ();

  priv->beam_preview = TRUE;
  kex_canvas_init (&priv->canvas);

  /* Owned until the end: a handler of ours may close the window, and then return to us. */
  priv->grid = g_object_ref_sink (g_object_new (KEX_TYPE_BOARD_GRID, NULL));
  priv->voice = g_object_ref_sink (g_object_new (KEX_TYPE_BOARD_VOICE, NULL));
  gtk_widget_set_parent (GTK_WIDGET (priv->grid), widget);
  gtk_widget_set_parent (GTK_WIDGET (priv->voice), widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Board"), -1);
  priv->input = kex_board_input_new (self, priv->voice);

  g_signal_connect_object (style, "notify", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

KexBoard *
kex_board_new (const KexGame *game)
{
  const KexBoardKind *kind = kex_board_kinds_find (game);
  KexBoard *self;

  g_return_val_if_fail (kind != NULL, NULL);

  self = g_object_new (kind->get_board_type (), NULL);
  get_private (self)->game = game;
  take_palette (self, NULL);
  return self;
}

KexBoard *
kex_board_new_passive (const KexGame *game)
{
  KexBoard *self = kex_board_new (game);

  g_return_val_if_fail (self != NULL, NULL);

  get_private (self)->passive = TRUE;
  kex_board_grid_set_passive (get_private (self)->grid);
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->voice), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
  return self;
}

void
kex_board_show (KexBoard *self, const KexMatch *match, gboolean animate)
{
  KexBoardPrivate *priv = get_private (self);

  g_return_if_fail (KEX_IS_BOARD (self));
  g_return_if_fail (kex_match_get_game (match) == priv->game);

  kex_board_input_set_proposed (priv->input, FALSE);
  if (kex_move_animation_is_showing (priv->animation, match, animate))
    {
      kex_board_input_update (priv->input);
      return;
    }

  priv->has_hint = FALSE;
  kex_move_animation_show (priv->animation, match, animate);
}

void
kex_board_skip (KexBoard *self)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  kex_move_animation_skip (get_private (self)->animation);
}

void
kex_board_set_hint (KexBoard *self, const KexMove *move)
{
  KexBoardPrivate *priv = get_private (self);
  g_autofree char *outcome = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (KEX_IS_BOARD (self));

  priv->has_hint = move != NULL && priv->playback->target != NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!priv->has_hint)
    return;

  priv->hint = *move;
  outcome = priv->game->describe_move (kex_match_get_position (priv->playback->target), *move);
  text = g_strdup_printf (_ ("Hint: %s"), outcome);
  kex_board_announce (self, text);
}

void
kex_board_set_threatened_seat (KexBoard *self, guint seat)
{
  KexBoardPrivate *priv = get_private (self);

  g_return_if_fail (KEX_IS_BOARD (self));

  if (priv->threatened_seat == seat)
    return;

  priv->threatened_seat = seat;
  find_threats (self);
  kex_board_input_update_labels (priv->input);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

char *
kex_board_dup_threats (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), NULL);

  return kex_threats_dup_summary (kex_board_get_threats (self));
}

const KexThreats *
kex_board_get_threats (KexBoard *self)
{
  return &get_private (self)->threats;
}

void
kex_board_set_votes (KexBoard *self, const KexVotes *votes)
{
  KexBoardPrivate *priv;

  g_return_if_fail (KEX_IS_BOARD (self));

  priv = get_private (self);
  if (priv->votes.n_moves > 0 || votes != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  priv->votes = votes != NULL ? *votes : (KexVotes){ 0 };
}

void
kex_board_choose (KexBoard *self, KexMove move)
{
  KexBoardPrivate *priv = get_private (self);
  char text[KEX_MOVE_TEXT_SIZE];

  g_return_if_fail (kex_board_input_may_move (priv->input));

  priv->game->format_move (move, text);
  kex_board_input_set_proposed (priv->input, TRUE);
  kex_board_input_update (priv->input);
  g_signal_emit (self, move_chosen_signal, 0, text);
}

void
kex_board_refuse (KexBoard *self, KexSquare square, const char *reason)
{
  const KexBoardPrivate *priv = get_private (self);

  kex_board_voice_explain (priv->voice, GTK_WIDGET (kex_board_grid_get_cell (priv->grid, square)),
                           reason);
  g_signal_emit (self, refused_signal, 0, reason);
}

void
kex_board_announce (KexBoard *self, const char *text)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  kex_board_voice_announce (get_private (self)->voice, text);
}

void
kex_board_set_hurried (KexBoard *self, gboolean hurried)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  kex_move_animation_set_hurried (get_private (self)->animation, hurried);
}

const KexMatch *
kex_board_get_shown (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), NULL);

  return get_private (self)->playback->shown;
}

gboolean
kex_board_get_animating (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), FALSE);

  return get_private (self)->playback->playing;
}

KexPalette *
kex_board_get_palette (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), NULL);

  return get_private (self)->palette;
}

KexBoardGrid *
kex_board_get_grid (KexBoard *self)
{
  return get_private (self)->grid;
}

guint
kex_board_get_active_seat (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), 0);

  return get_private (self)->active_seat;
}

guint
kex_board_get_pointed_seat (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), 0);

  return kex_board_input_get_pointed_seat (get_private (self)->input);
}

gboolean
kex_board_get_flipped (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), FALSE);

  return get_private (self)->flipped;
}

gboolean
kex_board_has_sides (KexBoard *self)
{
  g_return_val_if_fail (KEX_IS_BOARD (self), FALSE);

  return KEX_BOARD_GET_CLASS (self)->has_sides;
}

void
kex_board_set_palette (KexBoard *self, KexPalette *palette)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  g_object_set (self, "palette", palette, NULL);
}

void
kex_board_set_active_seat (KexBoard *self, guint seat)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  g_object_set (self, "active-seat", seat, NULL);
}

void
kex_board_set_highlighted_seat (KexBoard *self, guint seat)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  g_object_set (self, "highlighted-seat", seat, NULL);
}

void
kex_board_set_own_seat (KexBoard *self, guint seat)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  g_object_set (self, "own-seat", seat, NULL);
}

void
kex_board_set_flipped (KexBoard *self, gboolean flipped)
{
  g_return_if_fail (KEX_IS_BOARD (self));

  g_object_set (self, "flipped", flipped, NULL);
}
