BEGIN TRANSACTION;
CREATE TABLE advice (
	table_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	route JSON NOT NULL, 
	PRIMARY KEY (table_id, kind), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('tilehall_4');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('sample','{"format":1,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"4026907751082420484870534396980630645","start":{"version":1,"round":{"deck":[6,8,3,5,1,4,2,7],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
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
INSERT INTO "log" VALUES('sample',1,'suggest','{"seat":0,"action":"(asks)","events":[{"kind":"suggestion","text":"Player 1 asked for a suggestion.","data":{"seat":0},"secret":{"seat":0,"text":"Player 1 asked for a suggestion.","data":{"seat":0,"position":"231534183c9ca2d513e5d573","action":"draw"}}}]}',NULL,1.79823274894184207913e+09,0);
INSERT INTO "log" VALUES('sample',2,'play','{"seat":0,"action":"bid","events":[{"kind":"bid","text":"Seat 0 bid.","data":{}}]}',NULL,1.79823274894876647001e+09,0);
INSERT INTO "log" VALUES('sample',3,'suggest','{"seat":0,"action":"(asks)","events":[{"kind":"suggestion","text":"Player 1 asked for a suggestion.","data":{"seat":0},"secret":{"seat":0,"text":"Player 1 asked for a suggestion.","data":{"seat":0,"position":"8a470dbbfd28c1697dcb770b","action":"pass"}}}]}',NULL,1.79823274895122337336e+09,0);
INSERT INTO "log" VALUES('sample',4,'undo',NULL,NULL,1.79823274895267152789e+09,0);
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
	token_hash TEXT, invite_hash TEXT, name TEXT, stand_in TEXT, votes JSON, proposed TEXT, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'me','0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9',NULL,NULL,NULL,'[0]','random');
INSERT INTO "seats" VALUES('sample',1,'me','bb8eb951196a85aebbe6a3d55417eda1788674f80c1556edb55104dd12612aff',NULL,NULL,NULL,'[]',NULL);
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
INSERT INTO "tables" VALUES('sample','whispers','Whispers for two',4,0,0,0,1.79823274895267152789e+09,'{"version":1,"round":{"deck":[6,8,3,5,1,4,2,7],"hands":[[],[]],"bids":[0,0],"turn":0}}',1,0,0,NULL);
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
COMMIT;
