CREATE SCHEMA "cache_aggregator";
--> statement-breakpoint
CREATE TABLE "cache_aggregator"."list_entries" (
	"owner" text NOT NULL,
	"list" text NOT NULL,
	"target" text NOT NULL,
	"position" bigserial NOT NULL,
	"product_id" text,
	"item" jsonb,
	"search_text" text,
	"resume" jsonb,
	"saved_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "list_entries_owner_list_target_pk" PRIMARY KEY("owner","list","target")
);
--> statement-breakpoint
CREATE TABLE "cache_aggregator"."purges" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "cache_aggregator"."purges_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"source" text,
	"key" text,
	"tag" text
);
--> statement-breakpoint
CREATE TABLE "cache_aggregator"."snapshots" (
	"key" text PRIMARY KEY NOT NULL,
	"source" text NOT NULL,
	"tags" text[] NOT NULL,
	"item_ids" text[] NOT NULL,
	"json" text NOT NULL,
	"bytes" integer NOT NULL,
	"fingerprint" text NOT NULL,
	"declaration" text NOT NULL,
	"fetched_at" timestamp with time zone NOT NULL,
	"accessed_at" timestamp with time zone NOT NULL,
	"access_count" bigint DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "cache_aggregator"."source_minutes" (
	"minute" timestamp with time zone NOT NULL,
	"source" text NOT NULL,
	"memory" integer NOT NULL,
	"redis" integer NOT NULL,
	"database" integer NOT NULL,
	"upstream" integer NOT NULL,
	"failed" integer NOT NULL,
	"stale" integer NOT NULL,
	"calls" integer NOT NULL,
	"failures" integer NOT NULL,
	"latency_ms" double precision NOT NULL,
	"last_error" text,
	"last_error_at" timestamp with time zone,
	"last_success_at" timestamp with time zone,
	"paused_until" timestamp with time zone,
	CONSTRAINT "source_minutes_minute_source_pk" PRIMARY KEY("minute","source")
);
--> statement-breakpoint
CREATE INDEX "list_entries_in_order" ON "cache_aggregator"."list_entries" USING btree ("owner","list","position");--> statement-breakpoint
CREATE INDEX "snapshots_by_item" ON "cache_aggregator"."snapshots" USING gin ("item_ids");