; Factorials, the gamma function, combinations and permutations.

; falling_product: r factors, from n down. The two products lose digits alike, so their quotient loses hardly any.
; In:       r; U = n
; Out:      M = n! / (n - r)!, N = r!
; Corrupts: U, V
falling_product:
        save V
        load ONE
        save M
        save N
.next:  load V
        go_if EQUAL,ZERO,return
        load N
        times V
        save N
        load M
        times U
        save M
        load U
        minus ONE
        save U
        load V
        minus ONE
        save V
        go .next

; require_counts: fails unless X and Y are whole, and 0 <= X <= Y < 1E12.
; Out:      X; U = Y
require_counts:
        load Y
        save U
        over MILLION
        go_if EQUAL|ABOVE,MILLION,invalid_data
        load Y
        apply long_integer_part
        go_if BELOW|ABOVE,Y,invalid_data
        load X
        absolute
        apply long_integer_part
        go_if BELOW|ABOVE,X,invalid_data
        go_if ABOVE,Y,invalid_data
        done

; at_most_300: 300! overflows, and so does whatever has more such factors.
at_most_300:
        go_if BELOW,THREE_HUNDRED,return
        load THREE_HUNDRED
        done

op_permutations:
        do require_counts
        do at_most_300
        do falling_product
        load M
        apply replace_y_and_x
        done

op_combinations:
        do require_counts
        from Y
        go_if BELOW,X,.fewer
        load X
.fewer: go_if ABOVE,THOUSAND,.huge      ; even 2000 over 1000 overflows
        do falling_product
        load M
        over N
.done:  apply replace_y_and_x
        done
.huge:  load HUGE
        go .done

; Below 0, x! = pi x / (sin(pi x) (-x)!).
op_factorial:
        load X
        apply long_integer_part
        go_if BELOW|ABOVE,X,.gamma
        go_if ABOVE,THIRTY,.gamma
        go_if BELOW,ZERO,.invalid
        save U
        do falling_product
        go finish_m
.invalid:
        apply fail_invalid_factorial
.gamma: load X
        absolute
        do at_most_300
        do stirling
        save M
        load X
        go_if ABOVE,ZERO,finish_m
        load ZERO
        save UNIT               ; degrees, which are reduced exactly
        load X
        times RIGHT_ANGLE
        times TWO
        do sine_and_cosine
        times M
        into X
        times HALF_PI
        times TWO
        go finish_x

; stirling: x! for x from 0 to 300. From z = 20 on, z! = sqrt(2 pi z) z^z e^-z e^s, where s is 1/12z - 1/360z^3
; + 1/1260z^5 - 1/1680z^7 to fifteen places. Each factor is worked out alone: their logarithms' sum would lose digits.
; Corrupts: M, N, U, V
stirling:
        plus TWENTY             ; drops the digits that z has no room for, so that all the factors agree
        minus TWENTY
        save M
        load ONE
.climb: save N
        load M
        go_if EQUAL|ABOVE,TWENTY,.high
        plus ONE
        save M
        times N
        go .climb
.high:  apply raise_to_m
        over N
        save N
        load M
        negate
        apply long_exp
        times N
        save N
        load M
        times M
        save U
        into POINT_75
        from ONE
        over U
        over THREE_AND_A_HALF
        from ONE
        over U
        over THIRTY
        from ONE
        over M
        over TWELVE
        apply long_exp
        times N
        save N
        load M
        times HALF_PI
        do root
        times TWO
        times N
        done
