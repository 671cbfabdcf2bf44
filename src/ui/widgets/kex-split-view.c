#include "ui/widgets/kex-split-view.h"

#include "ui/widgets/kex-widgets.h"

#define SIDE_SHARE 0.22
#define SLIDE_MS 220

struct _KexSplitView
{
  GtkWidget parent_instance;

  gboolean folded; /* as last allocated */
  gboolean show_side;
  double progress; /* how far a folded panel is out, from 0 to 1 */
  AdwAnimation *slide;
  guint notify_source;
};

G_DEFINE_FINAL_TYPE (KexSplitView, kex_split_view, GTK_TYPE_WIDGET)

enum
{
  PROP_FOLDED = 1,
  PROP_SHOW_SIDE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
get_content (KexSplitView *self)
{
  return gtk_widget_get_first_child (GTK_WIDGET (self));
}

static GtkWidget *
get_side (KexSplitView *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self));
}

static gboolean
is_covering (KexSplitView *self)
{
  return self->folded && self->show_side;
}

static void
on_slide (double progress, gpointer user_data)
{
  KexSplitView *self = user_data;

  self->progress = progress;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
set_show_side (KexSplitView *self, gboolean show_side)
{
  gboolean had_focus =
      gtk_widget_get_focus_child (GTK_WIDGET (self)) == get_side (self) && self->folded;

  if (self->show_side == show_side)
    return;
  self->show_side = show_side;

  gtk_widget_set_can_target (get_content (self), !is_covering (self));
  gtk_widget_set_can_focus (get_content (self), !is_covering (self));
  if (is_covering (self))
    {
      gtk_widget_set_child_visible (get_side (self), TRUE);
      gtk_widget_child_focus (get_side (self), GTK_DIR_TAB_FORWARD);
    }
  else if (had_focus)
    {
      gtk_widget_child_focus (get_content (self), GTK_DIR_TAB_FORWARD);
    }

  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (self->slide), self->progress);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->slide), show_side);
  adw_animation_play (self->slide);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOW_SIDE]);
}

/* Not during allocation: those who listen show and hide widgets. */
static void
notify_folded (gpointer user_data)
{
  KexSplitView *self = user_data;

  self->notify_source = 0;
  if (!self->folded)
    set_show_side (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
}

static int
measure_width (GtkWidget *child)
{
  int width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static void
place (KexSplitView *self, GtkWidget *child, int x, int width)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkAllocation allocation = { x, 0, width, gtk_widget_get_height (widget) };

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    allocation.x = gtk_widget_get_width (widget) - x - width;
  gtk_widget_size_allocate (child, &allocation, -1);
}

static void
kex_split_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KexSplitView *self = KEX_SPLIT_VIEW (widget);
  int wanted = MAX (kex_widget_scale_by_text (widget, KEX_SPLIT_VIEW_SIDE_WIDTH),
                    (int) (width * SIDE_SHARE));
  int side = MIN (MAX (wanted, measure_width (get_side (self))), width);
  gboolean folded = width < kex_widget_scale_by_text (widget, KEX_SPLIT_VIEW_FOLD_WIDTH)
                    || width < side + measure_width (get_content (self));
  int out = folded ? (int) (side * self->progress) : side;

  if (folded != self->folded && self->notify_source == 0)
    self->notify_source = g_idle_add_once (notify_folded, self);
  self->folded = folded;

  gtk_widget_set_child_visible (get_side (self), out > 0 || self->show_side);
  place (self, get_content (self), 0, folded ? width : width - side);
  if (gtk_widget_get_child_visible (get_side (self)))
    place (self, get_side (self), width - out, side);
}

static void
kex_split_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  KexSplitView *self = KEX_SPLIT_VIEW (widget);
  int content, side;

  gtk_widget_measure (get_content (self), orientation, -1, &content, NULL, NULL, NULL);
  gtk_widget_measure (get_side (self), orientation, -1, &side, NULL, NULL, NULL);
  *minimum = *natural = MAX (content, side);
}

static void
kex_split_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexSplitView *self = KEX_SPLIT_VIEW (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  gtk_widget_snapshot_child (widget, get_content (self), snapshot);
  if (self->folded && self->progress > 0)
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 0.4 * self->progress }, &bounds);
  gtk_widget_snapshot_child (widget, get_side (self), snapshot);
}

static void
on_released (KexSplitView *self, int n_presses, double x, double y)
{
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET (self))
    set_show_side (self, FALSE);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  gboolean was_covering = is_covering (KEX_SPLIT_VIEW (widget));

  set_show_side (KEX_SPLIT_VIEW (widget), FALSE);
  return was_covering;
}

static void
kex_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KexSplitView *self = KEX_SPLIT_VIEW (object);

  g_value_set_boolean (value, id == PROP_FOLDED ? self->folded : self->show_side);
}

static void
kex_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KexSplitView *self = KEX_SPLIT_VIEW (object);

  set_show_side (self, self->folded && g_value_get_boolean (value));
}

static void
kex_split_view_dispose (GObject *object)
{
  KexSplitView *self = KEX_SPLIT_VIEW (object);

  g_clear_handle_id (&self->notify_source, g_source_remove);
  g_clear_object (&self->slide);
  kex_widget_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (kex_split_view_parent_class)->dispose (object);
}

static void
kex_split_view_class_init (KexSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = kex_split_view_get_property;
  object_class->set_property = kex_split_view_set_property;
  object_class->dispose = kex_split_view_dispose;
  widget_class->measure = kex_split_view_measure;
  widget_class->size_allocate = kex_split_view_size_allocate;
  widget_class->snapshot = kex_split_view_snapshot;

  properties[PROP_FOLDED] =
      g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE | flags);
  properties[PROP_SHOW_SIDE] =
      g_param_spec_boolean ("show-side", NULL, NULL, FALSE, G_PARAM_READWRITE | flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
kex_split_view_init (KexSplitView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->slide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_MS,
                                         adw_callback_animation_target_new (on_slide, self, NULL));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

gboolean
kex_split_view_get_side_visible (KexSplitView *self)
{
  g_return_val_if_fail (KEX_IS_SPLIT_VIEW (self), FALSE);

  return !self->folded || self->show_side;
}
