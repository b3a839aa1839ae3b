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
INSERT INTO "alembic_version" VALUES('tilehall_7');
CREATE TABLE device_links (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires FLOAT NOT NULL, 
	PRIMARY KEY (code_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "device_links" VALUES('05bf58d567de34c18511ac89769b6cff40581f00e8538ff6a808df22613b3d4d','7979a05610085f61',1.79883995378199124329e+09);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	secret_hash TEXT NOT NULL, 
	label TEXT NOT NULL, 
	added FLOAT NOT NULL, 
	seen FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('7ff036c724070db6','7979a05610085f61','928410162b20fdc0d721e287e3083f1252aefaf73fc0af678f5940a2d7dbfdd6','Firefox on Linux',1.79875355290977740284e+09,1.79875355290977740284e+09);
INSERT INTO "devices" VALUES('f95427056b24c3dd','a1a2e208db7734b0','f14f327024a8d9b40a457262b07605b23f332f9d10b7420d955ae0ec752605cb','Safari on iPhone',1.79875355295541262631e+09,1.79875355295541262631e+09);
CREATE TABLE hall (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hall" VALUES('sample');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('f6e4876b67dcd4e59951','{"format":3,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"217131124624254291275841038518935557313","start":{"version":1,"round":{"deck":[5,4,8,1,2,6,7,3],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
INSERT INTO "headers" VALUES('6923d0d4a4554f0c2b2c','{"format":3,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"184130565657404532008338914161344726884","start":{"version":1,"round":{"deck":[1,4,7,5,8,2,6,3],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
CREATE TABLE holdings (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	shelf TEXT DEFAULT 'listed' NOT NULL, 
	PRIMARY KEY (player_id, table_id, token_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "holdings" VALUES('7979a05610085f61','f6e4876b67dcd4e59951','9ebe1e4f56a99dc9b3b1a4c11ba424145ee8c8dafd84918f784a228f4b10d5db','hidden');
INSERT INTO "holdings" VALUES('a1a2e208db7734b0','f6e4876b67dcd4e59951','adf0aa3094b45c40da199f17089e9df49dcb021e2a3c12ac5cfd867b52203950','listed');
INSERT INTO "holdings" VALUES('7979a05610085f61','6923d0d4a4554f0c2b2c','9ebe1e4f56a99dc9b3b1a4c11ba424145ee8c8dafd84918f784a228f4b10d5db','listed');
INSERT INTO "holdings" VALUES('a1a2e208db7734b0','6923d0d4a4554f0c2b2c','adf0aa3094b45c40da199f17089e9df49dcb021e2a3c12ac5cfd867b52203950','listed');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	step JSON, 
	request TEXT, 
	at FLOAT NOT NULL, 
	seat INTEGER, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('f6e4876b67dcd4e59951',1,'play','{"seat":0,"action":"draw","events":[{"kind":"draw","text":"Seat 0 drew.","data":{},"reveals":true,"secret":{"seat":0,"text":"You drew 3.","data":{"card":3}}}]}',NULL,1.79875355375412344935e+09,0);
INSERT INTO "log" VALUES('f6e4876b67dcd4e59951',2,'resign','{"seat":1,"action":"(resigns)","events":[{"kind":"resign","text":"Player 2 resigned.","data":{"seat":1},"reveals":true},{"kind":"verdict","text":"The game goes to Player 1.","data":{"winners":[0]}}]}',NULL,1.79875355376155471797e+09,1);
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
CREATE TABLE player_items (
	player_id TEXT NOT NULL, 
	collection TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value JSON NOT NULL, 
	added FLOAT NOT NULL, 
	PRIMARY KEY (player_id, collection, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "player_items" VALUES('7979a05610085f61','skirmish.decks','1-1','{"format":1,"value":{"id":"1-1","name":"First try","faction":"wardens","cards":{"spearman":2},"code":null}}',1.79875355379286575312e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('7979a05610085f61','Zoë');
INSERT INTO "players" VALUES('a1a2e208db7734b0','Kit');
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token_hash TEXT, 
	invite_hash TEXT, 
	name TEXT, 
	stand_in TEXT, 
	votes JSON, 
	proposed TEXT, 
	fallback TEXT, 
	offered BOOLEAN DEFAULT 0 NOT NULL, 
	vacated TEXT, 
	stand_in_from INTEGER DEFAULT '0' NOT NULL, 
	stood_in TEXT, 
	stood_in_moves INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('f6e4876b67dcd4e59951',0,'me','9ebe1e4f56a99dc9b3b1a4c11ba424145ee8c8dafd84918f784a228f4b10d5db',NULL,'Zoë',NULL,'[]',NULL,NULL,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('f6e4876b67dcd4e59951',1,'invite','adf0aa3094b45c40da199f17089e9df49dcb021e2a3c12ac5cfd867b52203950',NULL,'Kit',NULL,'[]',NULL,NULL,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('6923d0d4a4554f0c2b2c',0,'invite','adf0aa3094b45c40da199f17089e9df49dcb021e2a3c12ac5cfd867b52203950',NULL,'Kit',NULL,'[]',NULL,NULL,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('6923d0d4a4554f0c2b2c',1,'me','9ebe1e4f56a99dc9b3b1a4c11ba424145ee8c8dafd84918f784a228f4b10d5db',NULL,'Zoë',NULL,'[]',NULL,NULL,1,NULL,0,NULL,0);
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
	snapshot JSON NOT NULL, 
	roster INTEGER DEFAULT '0' NOT NULL, 
	to_move INTEGER, 
	bot_to_move BOOLEAN DEFAULT 0 NOT NULL, 
	rematch TEXT, 
	winners JSON, 
	absent JSON, 
	glance JSON, 
	follows TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('f6e4876b67dcd4e59951','whispers','Whispers for two',2,2,1,0,1.79875355376155471797e+09,'{"version":1,"round":{"deck":[5,4,8,1,2,6,7],"hands":[[3],[]],"bids":[0,0],"turn":1}}',2,NULL,0,'6923d0d4a4554f0c2b2c','[0]','[]',NULL,NULL);
INSERT INTO "tables" VALUES('6923d0d4a4554f0c2b2c','whispers','Whispers for two',0,0,0,0,1798753553.77205,'{"version":1,"round":{"deck":[1,4,7,5,8,2,6,3],"hands":[[],[]],"bids":[0,0],"turn":0}}',0,0,0,NULL,NULL,NULL,NULL,'f6e4876b67dcd4e59951');
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE UNIQUE INDEX ix_devices_secret_hash ON devices (secret_hash);
CREATE INDEX ix_device_links_player_id ON device_links (player_id);
CREATE INDEX ix_holdings_table_id ON holdings (table_id);
COMMIT;
