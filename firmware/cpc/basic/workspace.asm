; BASIC's RAM. Upwards from &170 lie the program, simple variables, arrays, free space, strings and HIMEM.
; The addresses given outright are those that listings PEEK and POKE on a 6128.

TOKENS          equ &0040                   ; a typed line, tokenised
TOKENS_END      equ &016D                   ; leaves room for the zeros that end it like a program
PROGRAM         equ &0170
MACHINE_STACK   equ &C000
STACK_LIMIT     equ &BEE0                   ; leaves the maths and an interrupt room above the disc ROM's variables

EVENT_STRIDE    equ 16                      ; ticker link and counts (6), event block (7), handler (2), old priority
TICKER_PART     equ 6
EVENT_PART      equ 7
EVENT_COUNT     equ 7                       ; timers 0-3, then the three sound queues
TEMPORARIES     equ 10

            vars &AC08
printer_column:     ds 1                    ; counted from 1
printer_width:      ds 1
file_column:        ds 1
stream:             ds 1
zone_width:         ds 1
renum_step:         ds 2
                    ds &AC20-$
event_blocks:       ds EVENT_COUNT*EVENT_STRIDE
line_buffer:        ds 257                  ; text being edited; also scratch for statements, but never for expressions

; These are zero at power-on. reset_control clears the first group.
break_handler:      ds 2                    ; each handler is the address before its line, or 0
error_handler:      ds 2
in_handler:         ds 1                    ; 1 between a trapped error and its RESUME
continue_at:        ds 2
failed_line:        ds 2                    ; basic_current_line at the last error
function_chain:     ds 2
control_end:
variable_chains:    ds 2*32                 ; by first letter
array_chain:        ds 2
chains_end:
letter_types:       ds 32
basic_current_line: ds 2
basic_error_number: ds 1
error_is_quiet:     ds 1                    ; the disc ROM has shown its own message
basic_error_line:   ds 2
error_statement:    ds 2
disc_error:         ds 1
statement_start:    ds 2
break_pressed:      ds 1
tracing:            ds 1
program_has_run:    ds 1                    ; since the last edit
is_protected:       ds 1
auto_line:          ds 2
auto_step:          ds 2                    ; 0 when AUTO is off
last_stored_line:   ds 2
data_pointer:       ds 2                    ; at the comma before the next item, or where to look for more DATA
value_top:          ds 2                    ; values and unfinished frames lie between frames_top and here
parameter_chain:    ds 2                    ; the parameters that the running FN can see
parameter_strings:  ds 2                    ; the string parameters of all running FNs, for the collector
name_token:         ds 2
name_type:          ds 1
scan_line:          ds 2
loop_end:           ds 2
loop_start:         ds 5
loop_steps:         ds 1                    ; 0 for the test before the first pass
prompt_ends_line:   ds 1
listed_token:       ds 1                    ; the one before that being listed
chain_line:         ds 2
scratch_word:       ds 2                    ; for routines short of a register; it does not last through an expression
string_slide:       ds 2
far_address:        ds 3
call_return:        ds 2
memory_top:         ds 2
file_buffer:        ds 2                    ; 0 if there is none
file_flags:         ds 1
file_type:          ds 1
file_length:        ds 2
parked_heap:        ds 4                    ; heap_start and heap_end while a program loads
parked_variables:   ds 2
parked_arrays:      ds 2                    ; as an offset
using_template:     ds 2
using_offset:       ds 1
using_has_field:    ds 1
zero_value:         ds 5                    ; what an unset variable reads as
digits:             ds 16
digits_end:
                    ds &AE5E-$
himem:              ds 2
                    ds &AE64-$
program_base:       ds 2                    ; PROGRAM-1
program_end:        ds 2
basic_variables:    ds 2
basic_arrays:       ds 2
basic_arrays_end:   ds 2
                    ds &AE6F-$
frames:             ds 512                  ; GOSUB, FOR and WHILE frames, each with its size on top; 0 at the bottom
frames_top:         ds 2                    ; &B06F
heap_start:         ds 2                    ; the lowest byte of string space
heap_end:           ds 2                    ; the byte above it
temporary_top:      ds 2
left_operand:       ds 5
temporaries:        ds 3*TEMPORARIES        ; descriptors of unfinished string results
temporaries_end:
                    ds &B0A0-$
accumulator:        ds 5
workspace_end:
            endvars
            assert frames_top == &B06F,"listings reset the GOSUB stack at &B06F"
            assert hi(event_blocks) == hi(line_buffer),"a GOSUB frame names its event by the low byte alone"

; Bits of file_flags.
INPUT_OPEN      equ 0
OUTPUT_OPEN     equ 1
INPUT_ENDED     equ 2
LOADING         equ 3                       ; the variables are parked
