CREATE SCHEMA "orders";
--> statement-breakpoint
CREATE TABLE "orders"."stock_ledger" (
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "orders"."stock_ledger_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"variant_id" text COLLATE "C" NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"reason" text NOT NULL,
	"on_hand_change" integer NOT NULL,
	"reserved_change" integer NOT NULL,
	"available_change" integer NOT NULL,
	"available" integer,
	"order_ids" uuid[] NOT NULL,
	"author" text,
	"note" text,
	CONSTRAINT "stock_ledger_variant_id_id_pk" PRIMARY KEY("variant_id","id")
);
--> statement-breakpoint
CREATE TABLE "orders"."variants" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"name" text,
	"sku" text,
	"price" text,
	"published" boolean NOT NULL,
	"imported_stock" integer,
	"previous_imported_stock" integer,
	"opening_stock" integer,
	"opened_at" timestamp with time zone DEFAULT now() NOT NULL,
	"on_hand" integer,
	"reserved" bigint DEFAULT 0 NOT NULL,
	"backorder_limit" integer DEFAULT 0 NOT NULL,
	"lead_time_days" integer,
	"stock_version" bigint DEFAULT 1 NOT NULL
);
