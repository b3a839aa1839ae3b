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
CREATE TABLE hall (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hall" VALUES('7e144ae9f5f6');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('sample','{"format":3,"game":"demonweb","rules":1,"seats":2,"title":"one and two, 2 players","options":{"players":2,"map_type":"demonweb","layout":null,"experimental":false,"half_decks":["one","two"]},"content":{"map":{"format":1,"hexes":[{"tileId":"T","position":{"q":0,"r":0},"rotation":0}],"sections":[],"locations":{"T.nook":{"name":"nook","short":"nook","size":1,"neutrals":0,"points":0,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Keep":{"name":"Keep","short":"Keep","size":3,"neutrals":0,"points":3,"start":true,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.path":{"name":"path","short":"path","size":1,"neutrals":0,"points":0,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Mine":{"name":"Mine","short":"Mine","size":2,"neutrals":0,"points":2,"start":false,"control":{"influence":1,"points":0},"totalControl":{"influence":1,"points":2},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.lane":{"name":"lane","short":"lane","size":1,"neutrals":0,"points":0,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Fort":{"name":"Fort","short":"Fort","size":5,"neutrals":2,"points":4,"start":true,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Gate":{"name":"Gate","short":"Gate","size":2,"neutrals":0,"points":1,"start":true,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.pass":{"name":"pass","short":"pass","size":1,"neutrals":1,"points":0,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Well":{"name":"Well","short":"Well","size":2,"neutrals":0,"points":5,"start":true,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Ash":{"name":"Ash","short":"Ash","size":2,"neutrals":0,"points":1,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Elm":{"name":"Elm","short":"Elm","size":2,"neutrals":0,"points":1,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.Oak":{"name":"Oak","short":"Oak","size":2,"neutrals":0,"points":1,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"},"T.pit":{"name":"pit","short":"pit","size":1,"neutrals":0,"points":0,"start":false,"control":{"influence":0,"points":0},"totalControl":{"influence":0,"points":0},"position":{"x":0.5,"y":0.5},"hexId":"T"}},"adjacency":{"T.nook":["T.Keep"],"T.Keep":["T.nook","T.path"],"T.path":["T.Keep","T.Mine"],"T.Mine":["T.lane","T.path"],"T.lane":["T.Fort","T.Mine"],"T.Fort":["T.Gate","T.lane"],"T.Gate":["T.Fort","T.pass"],"T.pass":["T.Gate","T.Well"],"T.Well":["T.Ash","T.pass"],"T.Ash":["T.Elm","T.Well"],"T.Elm":["T.Ash","T.Oak"],"T.Oak":["T.Elm","T.pit"],"T.pit":["T.Oak"]},"gems":["T.nook","T.pit"],"links":0,"triads":[{"sites":["T.Ash","T.Elm","T.Oak"],"bonuses":{"presence":{"power":1,"influence":0,"trophies":0,"vp":0},"control":{"power":1,"influence":0,"trophies":1,"vp":1},"totalControl":{"power":2,"influence":0,"trophies":2,"vp":4}}}],"cutOff":[]},"board":{"tiles":[{"id":"T","locations":[{"short":"nook","position":{"x":0.5,"y":0.5}},{"short":"Keep","size":3,"points":3,"start":true,"position":{"x":0.5,"y":0.5}},{"short":"path","position":{"x":0.5,"y":0.5}},{"short":"Mine","size":2,"points":2,"control":{"influence":1},"totalControl":{"influence":1,"points":2},"position":{"x":0.5,"y":0.5}},{"short":"lane","position":{"x":0.5,"y":0.5}},{"short":"Fort","size":5,"neutrals":2,"points":4,"start":true,"position":{"x":0.5,"y":0.5}},{"short":"Gate","size":2,"points":1,"start":true,"position":{"x":0.5,"y":0.5}},{"short":"pass","neutrals":1,"position":{"x":0.5,"y":0.5}},{"short":"Well","size":2,"points":5,"start":true,"position":{"x":0.5,"y":0.5}},{"short":"Ash","size":2,"points":1,"position":{"x":0.5,"y":0.5}},{"short":"Elm","size":2,"points":1,"position":{"x":0.5,"y":0.5}},{"short":"Oak","size":2,"points":1,"position":{"x":0.5,"y":0.5}},{"short":"pit","position":{"x":0.5,"y":0.5}}],"paths":[["nook","Keep"],["Keep","path"],["path","Mine"],["Mine","lane"],["lane","Fort"],["Fort","Gate"],["Gate","pass"],["pass","Well"],["Well","Ash"],["Ash","Elm"],["Elm","Oak"],["Oak","pit"]],"specialRules":{"type":"triad","sites":["Ash","Elm","Oak"]}}]},"cards":{"starterCards":[{"name":"Probe","copies":10,"cost":3,"aspect":"guile","effects":[{"do":"endOfTurn","then":[{"do":"promote","from":["played"]}]},{"do":"borrow","from":"market"},{"do":"focus","then":[{"do":"gain","vp":2}]}]}],"supplyCards":[{"name":"Purse","copies":15,"cost":2,"aspect":"obedience","deckVp":1,"innerVp":2,"effects":[{"do":"gain","influence":2}]}],"junkCard":{"name":"Web","copies":30,"deckVp":-1,"effects":[{"do":"pay","cost":"discardHand","then":[{"do":"putBack"}]}]},"halfDecks":[{"id":"one","cards":[{"name":"Lent","copies":10,"cost":3,"aspect":"malice","effects":[{"do":"placeSpy"},{"do":"choose","branches":[[{"do":"assassinate","where":"there"}],[{"do":"gain","influence":1}]]},{"do":"pay","cost":"devourThis","then":[{"do":"gain","power":3}]}]}]},{"id":"two","cards":[{"name":"Dear","copies":4,"cost":3,"aspect":"guile","effects":[{"do":"gain","power":1}]}]}]}},"pictures":[],"seed":"268895003047359324105165611488301159787","start":{"version":1,"phase":"setup","round":0,"first":0,"active":0,"ending":"","troops":{"T.Fort":{"neutral":2},"T.pass":{"neutral":1}},"gems":["T.nook","T.pit"],"market":["lent","lent","dear","dear","lent","dear"],"supply":{"purse":15},"junk":0,"devoured":[],"turn":{"power":0,"influence":0,"plays":[],"gone":[],"paidMarkers":[],"tookGem":false,"buysDevoured":false,"stack":[],"delayed":[]},"seed":"268895003047359324105165611488301159787","drawn":32,"marketDeck":["lent","lent","lent","lent","lent","lent","dear","lent"],"players":[{"discard":[],"innerCircle":[],"trophies":{},"troops":40,"spies":5,"spiesAt":[],"gems":0,"vp":0,"owedPower":0,"owedInfluence":0,"deck":["probe","probe","probe","probe","probe"],"hand":["probe","probe","probe","probe","probe"]},{"discard":[],"innerCircle":[],"trophies":{},"troops":40,"spies":5,"spiesAt":[],"gems":0,"vp":0,"owedPower":0,"owedInfluence":0,"deck":["probe","probe","probe","probe","probe"],"hand":["probe","probe","probe","probe","probe"]}]},"resumed":null}');
CREATE TABLE holdings (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	shelf TEXT DEFAULT 'listed' NOT NULL, 
	PRIMARY KEY (player_id, table_id, token_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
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
INSERT INTO "log" VALUES('sample',1,'play','{"seat":0,"action":"start T.Keep","events":[{"kind":"deploy","text":"House Garnet deployed a troop to Keep.","data":{"at":"T.Keep","seat":0}},{"kind":"control","text":"House Garnet took control of Keep.","data":{"at":"T.Keep","seat":0}}]}',NULL,1.79875557948592734334e+09,0);
INSERT INTO "log" VALUES('sample',2,'play','{"seat":1,"action":"start T.Well","events":[{"kind":"deploy","text":"House Azure deployed a troop to Well.","data":{"at":"T.Well","seat":1}},{"kind":"control","text":"House Azure took control of Well.","data":{"at":"T.Well","seat":1}},{"kind":"turn","text":"House Garnet began round 1.","data":{"round":1,"seat":0}}]}',NULL,1.79875557950979757314e+09,1);
INSERT INTO "log" VALUES('sample',3,'play','{"seat":0,"action":"play probe","events":[{"kind":"play","text":"House Garnet played Probe.","data":{"cards":["probe"],"seat":0}}]}',NULL,1.79875557952550911905e+09,0);
INSERT INTO "log" VALUES('sample',4,'play','{"seat":0,"action":"borrow lent","events":[{"kind":"borrow","text":"House Garnet played Lent from the market.","data":{"card":"lent","seat":0}}]}',NULL,1.7987555795445296764e+09,0);
INSERT INTO "log" VALUES('sample',5,'play','{"seat":0,"action":"spy T.Oak","events":[{"kind":"spy","text":"House Garnet placed a spy at Oak.","data":{"at":"T.Oak","seat":0}}]}',NULL,1.79875557957476353643e+09,0);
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
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (id)
);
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
	last_stand_in TEXT, 
	moves_at_change INTEGER DEFAULT '0' NOT NULL, 
	person_moves INTEGER DEFAULT '0' NOT NULL, 
	stand_in_moves INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'me','af73e91f91d6c811192311c1c50b44349e29aa04f857797655dcc2fea3f58862',NULL,NULL,NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('sample',1,'me','a14791aee8bb9b4b82824b9d290e9600514f47b6d5631749b3750a8a553796b7',NULL,NULL,NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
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
INSERT INTO "tables" VALUES('sample','demonweb','one and two, 2 players',5,5,0,0,1.79875557957476353643e+09,'{"version":1,"phase":"main","round":1,"first":0,"active":0,"ending":"","troops":{"T.Fort":{"neutral":2},"T.Keep":{"red":1},"T.Well":{"blue":1},"T.pass":{"neutral":1}},"gems":["T.nook","T.pit"],"market":[null,"lent","dear","dear","lent","dear"],"supply":{"purse":15},"junk":0,"devoured":[],"turn":{"power":0,"influence":0,"plays":["probe","lent"],"gone":[1],"paidMarkers":[],"tookGem":false,"buysDevoured":false,"stack":[{"card":"probe","seat":0,"todo":[{"line":"probe effects.2","left":0}],"index":0,"site":null,"slot":null,"victim":null,"attacker":null,"deployed":[],"kills":0,"depth":0,"picked":[]},{"card":"lent","seat":0,"todo":[{"line":"probe effects.1.after","left":0},{"line":"lent effects.2","left":0},{"line":"lent effects.1","left":1}],"index":1,"site":"T.Oak","slot":0,"victim":null,"attacker":null,"deployed":[],"kills":0,"depth":1,"picked":[]}],"delayed":[{"card":"probe","seat":0,"todo":[{"line":"probe effects.0.0","left":0}],"index":0,"site":null,"slot":null,"victim":null,"attacker":null,"deployed":[],"kills":0,"depth":0,"picked":[]}]},"seed":"268895003047359324105165611488301159787","drawn":32,"marketDeck":["lent","lent","lent","lent","lent","lent","dear","lent"],"players":[{"discard":[],"innerCircle":[],"trophies":{},"troops":39,"spies":4,"spiesAt":["T.Oak"],"gems":0,"vp":0,"owedPower":0,"owedInfluence":0,"deck":["probe","probe","probe","probe","probe"],"hand":["probe","probe","probe","probe"]},{"discard":[],"innerCircle":[],"trophies":{},"troops":39,"spies":5,"spiesAt":[],"gems":0,"vp":0,"owedPower":0,"owedInfluence":0,"deck":["probe","probe","probe","probe","probe"],"hand":["probe","probe","probe","probe","probe"]}]}',0,0,0,NULL,NULL,NULL,'["Round 1, 8 market cards left",null,[],null]',NULL);
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE UNIQUE INDEX ix_devices_secret_hash ON devices (secret_hash);
CREATE INDEX ix_device_links_player_id ON device_links (player_id);
CREATE INDEX ix_holdings_table_id ON holdings (table_id);
COMMIT;
