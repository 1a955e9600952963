package hanoi.timeline.play;

import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Plays, pauses and steps along a timeline, like a media player.
 *
 * <pre>{@code
 * Player player = new Player(timeline);
 * player.play();
 * player.tick(2.5);           // 2.5 seconds pass, at one move a second
 * player.moment().moves();    // 3: the third move is under way
 * player.flight().progress(); // 0.5: its tray is half way there
 * }</pre>
 *
 * <p>It has no timer and no user interface: the caller tells {@link #tick} how much time has passed. Any command may
 * come at any time, even while a tray is in the air, because one {@link Flight} is all that it keeps of its place in
 * the timeline.
 */
public final class Player {
    private enum Motion {
        STILL,
        PLAYING,
        FORWARD,
        BACKWARD
    }

    /** Above this many steps a second, an animation would last a frame or two and only flicker. */
    private static final double MAX_ANIMATED_SPEED = 20;

    /** Above this many steps a second, the player {@link #isFast is fast}. */
    private static final double MAX_ANNOTATED_SPEED = 5;

    private static final double MIN_STEP_SECONDS = 0.3;
    private static final double MULTI_MOVE_SLOWDOWN = 1.8;

    private Timeline timeline;
    private Flight flight;
    private Motion motion = Motion.STILL;
    private StepUnit unit = StepUnit.MOVE;
    private double speed = Speeds.NORMAL;
    private boolean animated = true;

    public Player(Timeline timeline) {
        this.timeline = timeline;
        flight = Flight.restingAt(timeline.at(BigInteger.ZERO));
    }

    /**
     * Switches to another timeline, paused at its start. The speed is kept if the new timeline offers it, or else
     * lowered.
     */
    public void load(Timeline next) {
        timeline = next;
        toStart();
        setSpeed(speed);
    }

    public Timeline timeline() {
        return timeline;
    }

    public Flight flight() {
        return isTooFastToAnimate() || (isPlaying() && !animated) ? Flight.restingAt(flight.to()) : flight;
    }

    /** The moment at the end of the step that is being animated, or that has just been made. */
    public Moment moment() {
        return flight.to();
    }

    /** The moment at which the current animation will end. It differs from {@link #moment} only during a step back. */
    public Moment destination() {
        return motion == Motion.BACKWARD ? flight.from() : flight.to();
    }

    public boolean isPlaying() {
        return motion == Motion.PLAYING;
    }

    /** Whether steps pass too quickly to be followed one by one. */
    private boolean isTooFastToAnimate() {
        return isPlaying() && speed > MAX_ANIMATED_SPEED;
    }

    /** Whether steps pass so quickly that anything drawn for each one, such as its trail, would only flicker. */
    public boolean isFast() {
        return isPlaying() && speed > MAX_ANNOTATED_SPEED;
    }

    /** Whether {@link #tick} would change anything. */
    public boolean isMoving() {
        return motion != Motion.STILL;
    }

    /** Turns animation on or off. When it is off, playing jumps from each position straight to the next. */
    public void setAnimated(boolean wanted) {
        animated = wanted;
    }

    public StepUnit unit() {
        return unit;
    }

    public void setUnit(StepUnit newUnit) {
        unit = newUnit;
        setSpeed(speed);
    }

    public double speed() {
        return speed;
    }

    public List<Double> speeds() {
        return Speeds.forLength(timeline.length(unit));
    }

    /** Chooses the fastest of the {@link #speeds} that is no more than {@code wanted}, or else the slowest. */
    public void setSpeed(double wanted) {
        List<Double> speeds = speeds();
        speed = speeds.stream().filter(offered -> offered <= wanted).reduce(speeds.get(0), Math::max);
    }

    public void changeSpeed(int notches) {
        List<Double> speeds = speeds();
        speed = speeds.get(Math.max(0, Math.min(speeds.size() - 1, speeds.indexOf(speed) + notches)));
    }

    /** Plays on from here, or from the start if there is nothing left. */
    public void play() {
        if (flight.landed() && next(moment()).isEmpty()) {
            toStart();
        }
        motion = Motion.PLAYING;
    }

    /** Stops at once, even in mid-air. */
    public void pause() {
        flight = flight();
        motion = Motion.STILL;
    }

    /** Steps forward. A step that is still being animated is finished at once, so that quick presses all count. */
    public void forward() {
        flight = flight();
        if (motion == Motion.FORWARD || (flight.landed() && motion != Motion.BACKWARD)) {
            next(moment()).ifPresentOrElse(this::flyTo, () -> seek(moment()));
        } else {
            motion = Motion.FORWARD;
        }
    }

    /** Steps back, by playing the step's animation in reverse. */
    public void back() {
        flight = flight();
        if (motion == Motion.BACKWARD || flight.landed()) {
            land();
            previous(moment()).ifPresent(this::flyTo);
        } else {
            motion = Motion.BACKWARD;
        }
    }

    /** Animates to any moment of the timeline, earlier or later, as a single step. */
    public void flyTo(Moment target) {
        Moment here = destination();
        int direction = target.lines().compareTo(here.lines());
        if (direction == 0) {
            seek(target);
        } else {
            flight = direction > 0 ? new Flight(here, target, 0) : new Flight(target, here, 1);
            motion = direction > 0 ? Motion.FORWARD : Motion.BACKWARD;
        }
    }

    /** Ends any flight at once, and pauses where it was going. */
    public void land() {
        seek(destination());
    }

    public void toStart() {
        seek(BigInteger.ZERO);
    }

    public void toEnd() {
        seek(timeline.at(unit, timeline.length(unit)));
    }

    /** Pauses after {@code moves} moves, or at the nearer end if there is no such move. */
    public void seek(BigInteger moves) {
        seek(timeline.at(moves.max(BigInteger.ZERO).min(timeline.length())));
    }

    public void seek(Moment moment) {
        flight = Flight.restingAt(moment);
        motion = Motion.STILL;
    }

    /** Advances the animation by {@code seconds}. However many steps that covers, it looks up two moments at most. */
    public void tick(double seconds) {
        if (motion == Motion.PLAYING) {
            playFor(seconds);
        } else if (motion != Motion.STILL) {
            double change = seconds / stepSeconds();
            flight = flight.at(flight.progress() + (motion == Motion.FORWARD ? change : -change));
            if (motion == Motion.FORWARD ? flight.landed() : flight.progress() <= 0) {
                land();
            }
        }
    }

    private void playFor(double seconds) {
        double progress = flight.progress() + seconds * speed;
        if (progress < 1) {
            flight = flight.at(progress);
            return;
        }
        BigInteger wholeSteps = new BigDecimal(progress).toBigInteger();
        BigInteger count = unit.of(moment()).add(wholeSteps);
        if (count.compareTo(timeline.length(unit)) > 0) {
            toEnd();
        } else {
            Moment from =
                    wholeSteps.equals(BigInteger.ONE) ? moment() : timeline.at(unit, count.subtract(BigInteger.ONE));
            flight = new Flight(from, timeline.at(unit, count), progress % 1);
        }
    }

    private double stepSeconds() {
        if (flight.moves().signum() == 0) {
            return MIN_STEP_SECONDS;
        }
        double seconds = Math.max(MIN_STEP_SECONDS, 1 / speed);
        return flight.moves().equals(BigInteger.ONE) ? seconds : seconds * MULTI_MOVE_SLOWDOWN;
    }

    private Optional<Moment> next(Moment moment) {
        BigInteger count = unit.of(moment).add(BigInteger.ONE);
        return count.compareTo(timeline.length(unit)) > 0 ? Optional.empty() : Optional.of(timeline.at(unit, count));
    }

    private Optional<Moment> previous(Moment moment) {
        if (moment.lines().signum() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                timeline.at(unit, unit.of(moment).subtract(BigInteger.ONE).max(BigInteger.ZERO)));
    }
}
