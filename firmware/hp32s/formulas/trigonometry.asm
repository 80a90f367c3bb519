; Trigonometry, in the unit: the angle mode, unless a formula has saved another in UNIT.

; sine_and_cosine: from t, the tangent of half the reduced angle: sin = 2t / (1 + t^2), and cos = 1 - t sin.
; Out:      the sine; V = the cosine
; Corrupts: U
sine_and_cosine:
        apply reduce_angle
        over RADIAN
        times HALF
        save V
        times V
        negate
        apply tangent_fraction
        into V
        save V
        times V
        plus ONE
        into V
        times TWO
        save U
        times V
        from ONE
        save V
        load U
        apply turn_to_octant
        done

op_sin: load X
        do sine_and_cosine
        go finish_x

op_cos: load X
        do sine_and_cosine
        load V
        go finish_x

op_tan: load X
        do sine_and_cosine
        save U
        load V
        go_if EQUAL,ZERO,.upright
        into U
        go finish_x
.upright:
        load HUGE
        go finish_x

; direction: the angle of a point, up to half a turn either way; 0 at the origin. Axes and diagonals are exact.
; In:       M = y, N = x
; Corrupts: U, V
direction:
        load M
        absolute
        go_if EQUAL,ZERO,.quadrant
        save V
        load N
        absolute
        go_if EQUAL,V,.diagonal
        go_if BELOW,V,.steep
        into V
        go .arctangent
.steep: over V
.arctangent:
        go_if BELOW,POINT_4,.small
        save V                  ; the tangent of half a right angle less, which is negative
        plus ONE
        save U
        load V
        minus ONE
        over U
.small: save V
        times V
        apply arctangent_fraction
        into V
        times RADIAN
        save V
        go_if EQUAL|ABOVE,ZERO,.octant
        load RIGHT_ANGLE
        times HALF
        plus V
        save V
.octant:
        load M
        absolute
        save U
        load N
        absolute
        go_if ABOVE,U,.side
        load RIGHT_ANGLE
        minus V
        go .quadrant
.diagonal:
        load RIGHT_ANGLE
        times HALF
.quadrant:
        save V
.side:  load N
        go_if EQUAL|ABOVE,ZERO,.signed
        load RIGHT_ANGLE
        times TWO
        minus V
        save V
.signed:
        load V
        signed_by M
        done

; other_leg: the root of 1 - X^2, from factors that are exact. Fails if there is none.
; Corrupts: U, V
other_leg:
        load ONE
        minus X
        save U
        load ONE
        plus X
        times U
        go_if BELOW,ZERO,invalid_data
        go root

op_asin:
        do other_leg
        go op_atan.against
op_atan:
        load ONE
.against:
        save N
        load X
.angle: save M
        do direction
        go finish_x

op_acos:
        load X
        save N
        do other_leg
        go op_atan.angle
