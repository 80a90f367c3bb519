100 ' Life on a small grid
110 DEFINT a-z:wide=20:high=16
120 DIM old(wide+1,high+1),now(wide+1,high+1),tone(8)
130 FOR j=0 TO 8:READ tone(j):NEXT
140 MODE 0:WINDOW #1,1,20,20,25:PAPER #1,5:CLS #1
150 SYMBOL 254,60,126,255,255,255,255,126,60
160 INPUT #1,"Density";dense
170 IF dense<1 OR dense>90 THEN 160
180 FOR y=1 TO high:FOR x=1 TO wide
190 now(x,y)=-(RND*100<dense)
200 NEXT x:NEXT y:age=0
210 AFTER 3000,2 GOSUB 520
220 WHILE INKEY(47)<0 AND NOT tired
230 alive=0:age=age+1
240 FOR y=1 TO high:LOCATE 1,y
250 FOR x=1 TO wide:old(x,y)=now(x,y)
260 IF now(x,y) THEN PEN 1+age MOD 4:PRINT CHR$(254); ELSE PRINT " ";
270 alive=alive+now(x,y)
280 NEXT x,y
290 LOCATE #1,2,4:PRINT #1,USING "### cells";alive
300 SOUND 1,tone(MIN(8,alive\20)),6,5
310 FOR y=1 TO high:FOR x=1 TO wide
320 near=old(x-1,y-1)+old(x,y-1)+old(x+1,y-1)+old(x-1,y)
330 near=near+old(x+1,y)+old(x-1,y+1)+old(x,y+1)+old(x+1,y+1)
340 now(x,y)=ABS(near=3 OR (near=2 AND old(x,y)=1))
350 NEXT x,y
360 IF alive=0 THEN tired=-1
370 WEND
380 CLS #1:PRINT #1,"Ended at";age
390 OPENOUT "life.dat":PRINT #9,age;alive:CLOSEOUT
400 CALL &BB06:MODE 1:END
520 tired=-1:BORDER 6,0:SPEED INK 20,20
530 RETURN
600 DATA 956,851,758,716,638,568,506,478,426
