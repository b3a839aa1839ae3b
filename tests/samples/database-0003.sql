BEGIN TRANSACTION;
CREATE TABLE advice (
	table_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	route JSON NOT NULL, 
	PRIMARY KEY (table_id, kind), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "advice" VALUES('sample','par','{"start":"1.2x3.1234.aafaaxabfaaqaahablaaz","actions":["cell:1,1 ccw","vtx:0,0|0,1|1,1 cw"],"lowerBound":2}');
INSERT INTO "advice" VALUES('sample','hint','{"start":"1.2x3.1234.aafaaxabfaaqaahablaaz","actions":["cell:1,1 ccw","vtx:0,0|0,1|1,1 cw"],"lowerBound":0}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('tilehall_3');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('sample','{"format":1,"game":"unscramble","rules":1,"seats":1,"title":"Numbers, 7 tiles","options":{"picture":null,"size":"2x3","operators":["ring6_60","alt3_even_120","alt3_odd_120","vertex3_120"],"scramble":null,"position":"1.2x3.1234.aafaaxabfaaqaahablaaz"},"content":{"width":2,"height":3,"aspect":1.0326920704511053,"lesson":[]},"pictures":[],"seed":"70019712489548339614060359855205329174","start":{"version":1,"position":"1.2x3.1234.aafaaxabfaaqaahablaaz","moves":0},"resumed":null}');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	step JSON, 
	request TEXT, 
	at FLOAT NOT NULL, seat INTEGER, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('sample',1,'play','{"seat":0,"action":"cell:1,1 ccw","events":[{"kind":"turn","text":"Turned the ring at 1,1 counter-clockwise.","data":{"anchor":"cell:1,1","direction":-1}}]}',NULL,1.79821536697111463549e+09,0);
CREATE TABLE pictures (
	id TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	media_type TEXT NOT NULL, 
	added FLOAT NOT NULL, 
	thumbnail BLOB NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token_hash TEXT, invite_hash TEXT, name TEXT, stand_in TEXT, votes JSON, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'me','0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9',NULL,NULL,NULL,'[]');
CREATE TABLE table_pictures (
	table_id TEXT NOT NULL, 
	picture_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, picture_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	title TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	moves INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	clock BIGINT NOT NULL, 
	updated FLOAT NOT NULL, 
	snapshot JSON NOT NULL, roster INTEGER DEFAULT '0' NOT NULL, to_move INTEGER, bot_to_move BOOLEAN DEFAULT 0 NOT NULL, rematch TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','unscramble','Numbers, 7 tiles',1,1,0,0,1.79821536697111463549e+09,'{"version":1,"position":"1.2x3.1234.aaw1aaeaaq3","moves":1}',0,0,0,NULL);
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
COMMIT;
